description: The duelist with the same behaviour, in conditions that do more than compare a variable with a constant.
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
  full: 100
  armour: 0
  reach: 2
tree:
  dynamic_selector:
    - dynamic_sequence:
        - condition: health + armour <= 0
        - sequence:
            - play_animation: Death
            - set_var: {variable: health, value: 100}
    - dynamic_sequence:
        - condition: staggered or health < -full
        - sequence:
            - play_animation: Hit
            - set_var: {variable: staggered, value: false}
    - dynamic_sequence:
        - condition: health / full < 0.25 and sees
        - set_var: {variable: distance, value: distance + 0.125}
    - dynamic_sequence:
        - condition: distance <= reach and sees
        - cooldown:
            duration: 1
            child:
              sequence:
                - play_animation: Attack
                - set_var: {variable: strikes, value: strikes + 1}
    - dynamic_sequence:
        - condition: distance <= 4 * reach and sees and ammo > 0
        - cooldown:
            duration: 2
            child:
              sequence:
                - play_animation: Shoot
                - set_var: {variable: ammo, value: ammo - 1}
    - dynamic_sequence:
        - condition: distance > reach - 0.5 and sees
        - set_var: {variable: distance, value: distance - 0.125}
    - sequence:
        - wait: 1
        - set_var: {variable: waypoint, value: waypoint + 1}
        - set_var: {variable: ammo, value: 3}
