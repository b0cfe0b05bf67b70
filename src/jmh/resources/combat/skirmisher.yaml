description: Closes in, shoots, poisons, and swings at whoever is near. It outlasts the run, so that the numbers hold.
health: 1000000
modules:
  perception: {view_distance: 15, use_fov: false}
tree:
  parallel:
    repeat: true
    num_successes_required: 4
    num_failures_required: 4
    children:
      - sequence:
          - apply_effect: {effect: vigour, target: self, duration: 5, heal_per_second: 1, damage_taken_scale: 0.9}
          - random_wait: {min_duration: 2, max_duration: 4}
      - selector:
          - move_to: {target: ai_target, speed: 3, arrive_dist: 3}
          - wander: {}
      - sequence:
          - random_wait: {min_duration: 0.3, max_duration: 0.7}
          - shoot: {target: ai_target, speed: 10, lead: true, pierce: 1, kind: arrow}
      - sequence:
          - random_wait: {min_duration: 2, max_duration: 4}
          - deal_damage: {fov_angle: 120, radius: 3, knockback: 1}
          - apply_effect: {effect: poison, duration: 2, damage_per_second: 2, speed_scale: 0.7, max_stacks: 3}
          - probability: {run_chance: 0.1, child: {apply_effect: {effect: daze, duration: 0.5, stun: true}}}
