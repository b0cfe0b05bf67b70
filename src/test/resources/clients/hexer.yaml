description: Fires slow bolts, and lays an effect that is renewed, one that lasts and one that runs out.
health: 100000
modules:
  perception: {view_distance: 25, use_fov: false}
tree:
  sequence:
    - random_wait: {min_duration: 0.3, max_duration: 0.8}
    - shoot: {target: ai_target, speed: 9, range: 20, amount: 1, kind: bolt}
    - apply_effect: {effect: burning, duration: 1.7, damage_per_second: 1, max_stacks: 3}
    - apply_effect: {effect: warded, target: self, damage_taken_scale: 0.5}
    - apply_effect: {effect: winded, target: self, duration: 0.2}
