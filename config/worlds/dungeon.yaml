# A level made of tiles, with the enemies of docs/recipes.md. In the console, click the gate to let the blue raiders
# wade in, or walk in yourself with the Play tool.
name: dungeon
description: A small dungeon with a gate, a pit, water, a ledge and a boss. Click the gate to open it.
seed: 3
bounds: {min: {x: 0, y: 0}, max: {x: 76, y: 34}}

teams:
  town: {default: neutral}

tiles:
  size: 2
  rows:
    - "######################################"
    - "#.......#####..............#.........#"
    - "#.g...g.#####..~~~~~....m..#..t...t..#"
    - "#.............~~~~~~~..#........C....#"
    - "#...g.........~~~~~~~..#.............#"
    - "#.......#####..~~~~.....m..#..t...t..#"
    - "#.g...g.#####..............#.........#"
    - "###..##############..##########..#####"
    - "###..##############..##########..#####"
    - "#..v....v..#####...........#.........#"
    - "#..........#####..#.....#..#.........#"
    - "#..........#####...........#.........#"
    - "#..........#####.....J.....#....W....#"
    - "#..........#####...........#.........#"
    - "#...a..a...#####..#.....#..#.........#"
    - "#..........#####...........#.........#"
    - "######################################"
  legend:
    "#": wall
    "~": {region: water}
    g: {spawn: {archetype: grunt, team: blue, blackboard: {rally: {x: 56, y: 8}}}}
    a: {spawn: {archetype: archer, team: blue, blackboard: {rally: {x: 12, y: 20}}}}
    v: {spawn: {archetype: dungeon-villager}}
    m: {spawn: {archetype: dungeon-marksman}}
    t: {spawn: {archetype: dungeon-thug}}
    C: {spawn: {archetype: dungeon-champion}}
    W: {spawn: {archetype: dungeon-watchman}}
    J: {spawn: {archetype: dungeon-jailer}}

obstacles:
  - {name: gate, points: [{x: 20, y: 6}, {x: 22, y: 6}, {x: 22, y: 10}, {x: 20, y: 10}]}
  # The jailer shuts it.
  - {name: portcullis, points: [{x: 38, y: 14}, {x: 42, y: 14}, {x: 42, y: 16}, {x: 38, y: 16}], enabled: false}
  # Nobody walks over it, but all see across.
  - {name: pit, points: [{x: 2, y: 22}, {x: 22, y: 22}, {x: 22, y: 26}, {x: 2, y: 26}], blocks: [movement]}

regions:
  - {name: water, speed_scale: 0.4, cost: 3, events: true}
  - {name: lair, points: [{x: 32, y: 18}, {x: 54, y: 18}, {x: 54, y: 32}, {x: 32, y: 32}]}

links:
  - {name: ledge, from: {x: 18, y: 27}, to: {x: 18, y: 21}, two_way: true, duration: 0.6}
