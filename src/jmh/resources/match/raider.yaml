description: Hunts the nearest player wherever it is, and swings at it.
health: 100
team: monsters

clips:
  Idle: {frames: 48}
  Walk: {frames: 24}
  Attack: {frames: 20, fps: 30}
  Hit: {frames: 8}
  Death: {frames: 30}

blackboard:
  attack_rate: 1.5
  damage: 10

modules:
  perception: {view_distance: 200, use_fov: false, use_raycast: false, perception_interval: 0.2}
  enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}

tree:
  dynamic_selector:
    - sequence:
        name: Die
        children:
          - condition: ai_is_dead
          - wait: 3
          - despawn

    - sequence:
        name: Swing
        children:
          - condition: ai_target != null and ai_dist <= 2
          - cooldown:
              duration: attack_rate
              trigger_on_failure: true
              child:
                sequence:
                  - face: ai_target
                  - play_animation: Attack
                  - deal_damage: {amount: damage, range: 2.5, use_raycast: true}

    - move_to: {name: Chase, target: ai_target, speed: 4, arrive_dist: 1.5}
