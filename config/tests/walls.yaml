name: nobody in the dungeon hits a player who steps behind a thin wall
world:
  bounds: {min: {x: -10, y: -10}, max: {x: 10, y: 10}}
  walls: [[{x: 0, y: -11}, {x: 0.1, y: -11}, {x: 0.1, y: 11}, {x: 0, y: 11}]]
  spawns:
    - {archetype: player, position: {x: -0.5, y: 0}}
    - {archetype: dungeon-thug, position: {x: -0.6, y: 1.2}}
    - {archetype: dungeon-champion, position: {x: -0.6, y: -1.2}}
    - {archetype: dungeon-watchman, position: {x: -1.8, y: 0}}
    - {archetype: dungeon-jailer, position: {x: -3.5, y: 1.5}}
    - {archetype: dungeon-marksman, position: {x: -8, y: 0}}
steps:
  - run: 0.4 # all are in mid-swing
  - command: {op: update, agent: 1, position: {x: 0.6, y: 0}}
  - expect: {no_event: {type: damaged}, for: 8}
