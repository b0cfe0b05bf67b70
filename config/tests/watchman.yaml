name: a watchman looks into a noise, gives up and goes back to its round
world:
  spawns:
    - {archetype: dungeon-watchman}
steps:
  - run: 1
  - command: {op: noise, position: {x: -10, y: 0}, radius: 20}
  - expect: {event: {type: signal, signal: suspicious}, within: 0.2}
  - expect: {agent: 1, has: {task: Look}, that: "distance(self, vec(-10, 0)) <= 1", within: 5}
  # A second noise starts the search afresh.
  - command: {op: noise, position: {x: -10, y: 6}, radius: 20}
  - expect: {no_event: {type: signal, signal: gave_up}, for: 4}
  - expect: {event: {type: signal, signal: gave_up}, within: 2}
  - expect: {agent: 1, has: {task: Patrol}, that: "distance(self, post) < 3", within: 6}
