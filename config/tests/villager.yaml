name: a villager is left in peace, and runs from whoever hurts it until it calms down
world:
  teams: {town: {default: neutral}}
  spawns:
    - {archetype: dungeon-villager}
    - {archetype: dungeon-thug, position: {x: 2, y: 0}}
steps:
  - expect: {agent: 2, that: ai_target == null, for: 3}
  - expect: {agent: 1, that: ai_target == null and ai_hp == 40}
  - command: {op: damage, agent: 1, amount: 10, source: 2}
  - expect: {agent: 1, has: {task: Flee}, within: 0.3}
  - expect: {agent: 1, that: ai_target != null and ai_dist > 11, within: 4}
  - expect: {agent: 1, that: ai_target == null, within: 5}
