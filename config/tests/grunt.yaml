# Run these with: java -jar target/throng.jar test config/tests
name: a grunt fights back, and vanishes once it is dead
world:
  spawns:
    - {archetype: grunt}
    - {archetype: player, position: {x: 5, y: 0}}
steps:
  - run: 1 # seconds
  - command: {op: damage, agent: 1, amount: 30}
  - expect: {agent: 1, that: ai_hp == 70}
  - expect: {event: {type: damaged, agent: 2, source: 1, amount: 10}, within: 5}
  - expect: {no_event: {type: died}, for: 2}
  - command: {op: damage, agent: 1, amount: 70, source: 2}
  - expect: {event: {type: died, agent: 1, source: 2}}
  - expect: {agent: 1, has: {action: Death}, within: 0.1}
  - expect: {event: {type: despawned, agent: 1}, within: 3.5}
