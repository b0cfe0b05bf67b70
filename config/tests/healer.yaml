name: a healer mends the weakest ally first
world:
  spawns:
    - {archetype: healer}
    - {archetype: player, position: {x: 2, y: 0}, team: monsters, hp: 60}
    - {archetype: player, position: {x: -10, y: 0}, team: monsters, hp: 20}
steps:
  - run: 2.5
  - expect: {event: {type: healed, agent: 3, amount: 25, hp: 45}}
  - expect: {no_event: {type: healed, agent: 2}}
