name: a thug that is stunned and poisoned on its way home still goes home, and stays there
world:
  spawns:
    - {archetype: dungeon-thug}
    - {archetype: player, position: {x: 25, y: 0}}
steps:
  - command: {op: damage, agent: 1, amount: 60, source: 2}
  - expect: {agent: 1, has: {task: Return}, within: 6}
  - expect: {agent: 1, that: "distance(self, home) < 10", within: 2}
  - command: {op: apply_effect, agent: 1, source: 2, effect: dazed, stun: true, duration: 0.5}
  - command: {op: apply_effect, agent: 1, source: 2, effect: poison, damage_per_second: 5, duration: 30}
  - run: 0.7
  - expect: {agent: 1, has: {task: Return}}
  - expect: {agent: 1, that: ai_hp == 100 and ai_target == null, within: 3}
  - expect: {agent: 1, that: "distance(self, home) < 1.5 and ai_hp == 100", for: 5}
