name: a thug goes for the player whom it can reach, though one across a pit is nearer and shoots at it
world:
  bounds: {min: {x: -10, y: -10}, max: {x: 10, y: 10}}
  obstacles:
    - {name: pit, blocks: [movement], points: [{x: 1, y: -11}, {x: 4, y: -11}, {x: 4, y: 11}, {x: 1, y: 11}]}
  spawns:
    - {archetype: dungeon-thug}
    - {archetype: player, position: {x: 5, y: 0}}
    - {archetype: player, position: {x: -8, y: 0}}
steps:
  - expect: {agent: 1, that: id(ai_target) == 3, within: 0.3}
  - command: {op: damage, agent: 1, amount: 40, source: 2}
  - expect: {agent: 3, that: ai_hp == 90, within: 4}
  # With the pit gone, it turns on the one who shot it.
  - command: {op: set_obstacle, obstacle: pit, enabled: false}
  - expect: {agent: 1, that: id(ai_target) == 2, within: 0.3}
