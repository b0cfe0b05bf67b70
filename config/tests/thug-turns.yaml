name: four thugs strike two at a time, and each gets its turn
world:
  spawns:
    - {archetype: dungeon-thug, position: {x: 4, y: 0}}
    - {archetype: dungeon-thug, position: {x: -4, y: 0}}
    - {archetype: dungeon-thug, position: {x: 0, y: 4}}
    - {archetype: dungeon-thug, position: {x: 0, y: -4}}
    - {archetype: player, max_hp: 9999}
steps:
  - expect: {event: {type: damaged, source: 2}, within: 2} # the first to notice
  - expect: {event: {type: damaged, source: 3}, within: 0.2}
  - expect: {no_event: {type: damaged}, for: 1.5}
  - expect: {event: {type: damaged, source: 4}, within: 1}
  - expect: {event: {type: damaged, source: 1}, within: 0.2}
  # The first two have made room, and are next.
  - expect: {agent: 2, that: ai_dist > 3}
  - expect: {no_event: {type: damaged}, for: 1}
  - expect: {event: {type: damaged, source: 2}, within: 2}
