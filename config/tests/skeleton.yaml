name: a skeleton notices, strikes, and runs when nearly dead
world:
  spawns:
    - {archetype: skeleton}
    - {archetype: player, position: {x: 8, y: 0}}
steps:
  - expect: {agent: 1, has: {state: alert}, within: 0.1}
  - expect: {agent: 1, has: {state: chase}, within: 1}
  - expect: {event: {type: damaged, agent: 2, amount: 8}, within: 4}
  - command: {op: damage, agent: 1, amount: 70}
  - expect: {agent: 1, has: {state: retreat}, within: 0.5}
  - expect: {agent: 1, that: ai_dist > 6, within: 3}
