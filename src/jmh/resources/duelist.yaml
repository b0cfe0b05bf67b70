description: The tree that is measured beside gdx-ai. The benchmark writes its senses, as perception would.
clips:
  Attack: {frames: 20, fps: 30}
  Shoot: {frames: 15, fps: 30}
  Hit: {frames: 8, fps: 30}
  Death: {frames: 30, fps: 30}
blackboard:
  health: 100
  distance: 99
  sees: false
  staggered: false
  ammo: 3
  strikes: 0
  waypoint: 0
tree:
  dynamic_selector:
    - dynamic_sequence:
        - condition: health <= 0
        - sequence:
            - play_animation: Death
            - set_var: {variable: health, value: 100}
    - dynamic_sequence:
        - condition: staggered
        - sequence:
            - play_animation: Hit
            - set_var: {variable: staggered, value: false}
    - dynamic_sequence:
        - condition: sees and health < 25
        - set_var: {variable: distance, value: distance + 0.125}
    - dynamic_sequence:
        - condition: sees and distance <= 2
        - cooldown:
            duration: 1
            child:
              sequence:
                - play_animation: Attack
                - set_var: {variable: strikes, value: strikes + 1}
    - dynamic_sequence:
        - condition: sees and distance <= 8 and ammo > 0
        - cooldown:
            duration: 2
            child:
              sequence:
                - play_animation: Shoot
                - set_var: {variable: ammo, value: ammo - 1}
    - dynamic_sequence:
        - condition: sees and distance > 1.5
        - set_var: {variable: distance, value: distance - 0.125}
    - sequence:
        - wait: 1
        - set_var: {variable: waypoint, value: waypoint + 1}
        - set_var: {variable: ammo, value: 3}
