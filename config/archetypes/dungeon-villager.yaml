# The world makes it neutral, with "teams: {town: {default: neutral}}". Otherwise everybody is its enemy.
description: Potters about, minds nobody, and runs from whoever hurts it.
health: 40
team: town
radius: 0.4

clips:
  Idle: {frames: 48}
  Walk: {frames: 24}
  Hit: {frames: 8}
  Death: {frames: 30}

blackboard:
  rally: {type: vector, value: null}

modules:
  perception: {use_fov: false, perception_interval: 0.2}
  # Makes an attacker its ai_target, neutral or not: for 5 s after 10 damage.
  threat: {decay: 2}
  enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}

tree:
  dynamic_selector:
    - subtree: {name: Die, archetype: corpse}
    - flee: {name: Flee, target: ai_target, safe_radius: 12}
    - subtree: {name: Roam, archetype: roam, mapping: {rally: rally}, blackboard: {pace: 1.2}}
