name: a marksman's arrow can be dodged, and it hides between shots
world:
  walls: [[{x: 1, y: 1.5}, {x: 3, y: 1.5}, {x: 3, y: 5}, {x: 1, y: 5}]]
  spawns:
    - {archetype: dungeon-marksman}
    - {archetype: player, position: {x: 10, y: 0}}
steps:
  - expect: {event: {type: projectile_fired, source: 1, kind: arrow}, within: 1.5}
  - command: {op: update, agent: 2, position: {x: 10, y: 1}}
  - expect: {event: {type: projectile_ended, hit: null}, within: 2}
  - expect: {agent: 1, has: {task: Hide}, that: "not line_of_sight(self, ai_target)", within: 1}
  # It comes out again, and a player who stands still is hit.
  - expect: {event: {type: damaged, agent: 2, source: 1, amount: 12}, within: 6}
