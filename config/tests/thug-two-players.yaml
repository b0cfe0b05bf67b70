name: a thug finishes its swing when another player comes a little nearer
world:
  spawns:
    - {archetype: dungeon-thug}
    - {archetype: player, position: {x: 1.3, y: 0}}
    - {archetype: player, position: {x: -1.4, y: 0}}
steps:
  - expect: {agent: 1, has: {action: Attack}, within: 1}
  - command: {op: update, agent: 3, position: {x: -1.25, y: 0}}
  - expect: {agent: 2, that: ai_hp == 90, within: 0.7}
