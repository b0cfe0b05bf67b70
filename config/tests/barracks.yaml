name: a barracks replaces its dead
world:
  spawns:
    - {archetype: barracks, blackboard: {grunts: 1, archers: 1, wolves: 1, healers: 1, guards: 1}}
steps:
  - expect: {agent: 2, has: {archetype: grunt}, within: 1}
  - run: 3
  - expect: {no_event: {type: spawned}, for: 3}
  - command: {op: damage, agent: 2, amount: 100}
  - expect: {agent: 7, has: {archetype: grunt}, within: 1}
