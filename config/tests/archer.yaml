name: an archer shoots from afar and backs off
world:
  spawns:
    - {archetype: archer}
    - {archetype: player, position: {x: 10, y: 0}}
steps:
  - expect: {event: {type: damaged, agent: 2, amount: 12}, within: 1}
  - expect: {event: {type: signal, signal: arrow, data: {target: 2}}}
  - command: {op: update, agent: 2, position: {x: 2, y: 0}}
  - expect: {agent: 1, that: ai_dist < 3, within: 0.5}
  - expect: {agent: 1, that: ai_dist >= 5, within: 5}
