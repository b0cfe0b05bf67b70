name: a champion hits harder than a thug, and its victim bleeds
world:
  spawns:
    - {archetype: dungeon-champion}
    - {archetype: player, position: {x: 4, y: 0}}
steps:
  - expect: {agent: 2, has: {hp: 82, effects: [{effect: bleeding}]}, within: 3}
  - command: {op: despawn, agent: 1}
  - expect: {agent: 2, has: {hp: 76, effects: []}, within: 3.1}
