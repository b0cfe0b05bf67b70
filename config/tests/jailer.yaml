name: the jailer shuts a player in, warns of its cleave, changes phase, and frees the way when it dies
world: dungeon # the jailer is agent 15, at (43, 25)
steps:
  - command: {op: spawn, archetype: player, position: {x: 40, y: 17}, max_hp: 500}
  - expect: {no_event: {type: level_changed}, for: 0.3}
  - command: {op: update, agent: 19, position: {x: 46, y: 25}}
  - expect: {event: {type: level_changed, obstacle: portcullis, enabled: true}, within: 0.1}
  # A step to the side during the wind-up dodges the cone.
  - expect: {event: {type: signal, signal: telegraph, agent: 15, data: {facing: 0, seconds: 1}}, within: 0.1}
  - command: {op: update, agent: 19, position: {x: 43, y: 28}}
  - expect: {no_event: {type: damaged, source: 15}, for: 2}
  - expect: {event: {type: signal, signal: telegraph}, within: 1}
  - expect: {no_event: {type: damaged, source: 15}, for: 0.9}
  - expect: {event: {type: damaged, agent: 19, source: 15, amount: 40}, within: 0.2}
  - expect: {agent: 19, that: position(self).y > 30.9, within: 0.3}
  - command: {op: damage, agent: 15, amount: 450}
  - expect: {agent: 15, has: {published: {phase: 2}}, within: 0.1}
  - expect: {event: {type: projectile_fired, source: 15, kind: chain}, within: 3}
  - expect: {event: {type: signal, signal: telegraph, data: {seconds: 0.6}}, within: 3}
  - command: {op: damage, agent: 15, amount: 450}
  - expect: {event: {type: level_changed, obstacle: portcullis, enabled: false}, within: 0.1}
