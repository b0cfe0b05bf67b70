description: Fast and hard-hitting. It runs at the nearest enemy.
health: 177
clips:
  Swing: {frames: 12}
modules:
  perception: {view_distance: 60, use_fov: false, perception_interval: 0.2}
tree:
  selector:
    - sequence:
        name: Strike
        children:
          - condition: alive(ai_target) and distance(self, ai_target) <= 1.6
          - play_animation: Swing
          - deal_damage: {amount: "random(8, 16)", range: 2.2}
          - wait: 0.4
    - time_limit:
        time_limit: 0.5
        child:
          move_to: {name: Charge, target: ai_target, speed: 4.5, arrive_dist: 1.4}
