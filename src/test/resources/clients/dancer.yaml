description: Plays clips in every way that there is, and is too tough to die of the battle round it.
health: 100000
clips:
  Idle: {frames: 48}
  Walk: {frames: 24}
  Attack: {frames: 20, fps: 30}
blackboard: {rounds: 0}
publish: [rounds]
tree:
  sequence:
    - random_wait: {min_duration: 0, max_duration: 0.5}
    - start_animation: {action: Walk, mode: ping_pong, start: 3, end: 9, speed: 1.5, blend_in: 6}
    - wait: 0.9
    - pause_animation
    - wait: 0.3
    - start_animation: {action: Attack, from_end: true, speed: 0.7, blend_in: 10}
    - wait: 1.2
    - start_animation: {action: Idle, mode: loop, start: 10, end: 17, speed: 2}
    - wait: 0.7
    - start_animation: {action: Walk, speed: 3, layer: 2}
    - wait: 0.6
    - set_var: {variable: rounds, value: rounds + 1}
