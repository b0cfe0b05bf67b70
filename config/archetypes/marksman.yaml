description: An archer whose arrows fly and can be dodged. It takes cover between shots.
extends: archer

blackboard:
  attack_rate: 3
  rally: null

modules:
  perception: {memory_duration: 8} # longer than it hides

edits:
  - replace: Shoot
    node:
      sequence:
        name: Shoot
        children:
          - condition: ai_has_line_of_sight and ai_dist <= 12
          - cooldown:
              duration: attack_rate
              child:
                sequence:
                  - face: ai_target
                  - play_animation: Shoot
                  # Aimed at where the target stands. With lead: true, only a change of course dodges it.
                  - shoot: {target: ai_target, speed: 12, range: 18, amount: damage, kind: arrow}

  # Afterwards the inherited Chase walks out until it has a clear line.
  - after: Shoot
    node:
      sequence:
        name: Cover
        children:
          - condition: ai_can_see and ai_dist <= 12
          # In the open, it does not search on every tick.
          - cooldown:
              duration: 0.5
              trigger_on_failure: true
              child:
                pick_position:
                  variable: cover
                  range_max: 6
                  samples: 64
                  where: not line_of_sight(it, ai_target)
                  order_by: distance(it, self)
                  reachable: true
          - move_to: {target: cover, speed: 4, arrive_dist: 0.1}
          - wait: {name: Hide, duration: 2}

  - remove: Roam
