description: Frail, and shoots from afar. No fight here lasts long enough to empty its quiver, as the report shows.
health: 60
clips:
  Shoot: {frames: 24}
blackboard:
  arrows: 60
modules:
  perception: {view_distance: 60, use_fov: false, perception_interval: 0.2}
tree:
  selector:
    - sequence:
        name: Out of arrows
        children:
          - condition: arrows == 0
          - emit: quiver_empty
          - flee: {target: ai_target, safe_radius: 20}
    - sequence:
        name: Shoot
        children:
          - condition: alive(ai_target) and distance(self, ai_target) <= 12
          - play_animation: Shoot
          - set_var: {variable: arrows, value: arrows - 1}
          - deal_damage: {amount: "random(8, 18)", range: 14}
    - time_limit:
        time_limit: 0.5
        child:
          move_to: {name: Get in range, target: ai_target, speed: 2.5, arrive_dist: 11}
