name: a wolf calls the pack to prey that they cannot see
world:
  spawns:
    - {archetype: wolf}
    - {archetype: player, position: {x: 9, y: 0}, max_hp: 9999}
    - {archetype: wolf, position: {x: -12, y: 0}}
steps:
  - expect: {event: {type: signal, signal: howl, agent: 1}, within: 1}
  - expect: {agent: 3, has: {blackboard: {prey: 2}}}
  - expect: {event: {type: damaged, agent: 2, source: 3}, within: 6}
