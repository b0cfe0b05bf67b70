name: a thug that is lured past its leash goes home, heals and forgets
world:
  spawns:
    - {archetype: dungeon-thug}
    - {archetype: player, position: {x: 25, y: 0}}
steps:
  - expect: {agent: 1, that: ai_target == null, for: 1}
  - command: {op: damage, agent: 1, amount: 60, source: 2}
  - expect: {agent: 1, has: {task: Return}, within: 6}
  - expect: {agent: 1, that: "distance(self, home) > 13"}
  - expect: {agent: 1, that: ai_hp == 100 and ai_target == null, within: 4}
  - expect: {agent: 1, that: "distance(self, home) < 1.5", for: 3}
