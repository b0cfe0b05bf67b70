name: a warlord summons wolves only in its second phase
world:
  spawns:
    - {archetype: warlord}
    - {archetype: player, position: {x: 3.5, y: 0}, invulnerable: true}
steps:
  - run: 8
  - expect: {event: {type: signal, signal: slam}}
  - expect: {no_event: {type: spawned}}
  - expect: {agent: 1, has: {published: {phase: 1}}}
  - command: {op: damage, agent: 1, amount: 600}
  - expect: {agent: 1, has: {published: {phase: 2}}, within: 0.1}
  - expect: {agent: 3, has: {archetype: wolf}, within: 10}
