# A level made of tiles. In the console, click the gate to open it, and the grunts wade out to the guards.
name: dungeon
description: A small dungeon with a gate, a pit, water and a ledge. Click the gate to open it.
seed: 3
bounds: {min: {x: 0, y: 0}, max: {x: 56, y: 34}}

tiles:
  size: 2
  rows:
    - "############################"
    - "#.......#####..............#"
    - "#.g...g.#####..~~~~~....G..#"
    - "#.............~~~~~~~......#"
    - "#...g.........~~~~~~~......#"
    - "#.......#####..~~~~.....G..#"
    - "#.g...g.#####..............#"
    - "###..##############..#######"
    - "###..##############..#######"
    - "#..........#####...........#"
    - "#..........#####..#.....#..#"
    - "#..........#####...........#"
    - "#..........#####.....G.....#"
    - "#..........#####...........#"
    - "#...a..a...#####..#.....#..#"
    - "#..........#####...........#"
    - "############################"
  legend:
    "#": wall
    "~": {region: water}
    g: {spawn: {archetype: grunt, team: red, blackboard: {rally: {x: 44, y: 8}}}}
    a: {spawn: {archetype: archer, team: red, blackboard: {rally: {x: 12, y: 20}}}}
    G: {spawn: {archetype: guard, team: blue, blackboard: {beat: 3, leash: 24}}}

obstacles:
  - {name: gate, points: [{x: 20, y: 6}, {x: 22, y: 6}, {x: 22, y: 10}, {x: 20, y: 10}]}
  # Nobody walks over it, but all see across.
  - {name: pit, points: [{x: 2, y: 22}, {x: 22, y: 22}, {x: 22, y: 26}, {x: 2, y: 26}], blocks: [movement]}

regions:
  - {name: water, speed_scale: 0.4, cost: 3, events: true}

links:
  - {name: ledge, from: {x: 18, y: 27}, to: {x: 18, y: 21}, two_way: true, duration: 0.6}
