description: Slow and tough, with a long reach.
health: 120
clips:
  Thrust: {frames: 16}
modules:
  perception: {view_distance: 60, use_fov: false, perception_interval: 0.2}
tree:
  selector:
    - sequence:
        name: Thrust
        children:
          - condition: alive(ai_target) and distance(self, ai_target) <= 2.2
          - play_animation: Thrust
          - deal_damage: {amount: "random(9, 15)", range: 2.8}
          - wait: 0.4
    - time_limit:
        time_limit: 0.5
        child:
          move_to: {name: Advance, target: ai_target, speed: 2, arrive_dist: 2}
