name: a guard fights an intruder and is not lured away
world:
  spawns:
    - {archetype: guard}
    - {archetype: player, position: {x: 4, y: 0}, max_hp: 9999}
steps:
  - expect: {event: {type: damaged, agent: 2, amount: 18}, within: 5}
  - command: {op: update, agent: 2, position: {x: 15, y: 0}}
  - expect: {agent: 1, that: "distance(self, post) < 7", for: 10}
  - expect: {agent: 1, has: {task: Patrol}}
