# No tree at all: the modules make a whole enemy, and its `state` says what it is doing.
# It stays where it falls, until the game despawns or revives it.
description: An enemy made of modules alone. It notices, chases, strikes, searches, and runs when nearly dead.
health: 80
team: monsters

clips:
  Idle: {frames: 48}
  Walk: {frames: 24}
  Attack: {frames: 16}
  Hit: {frames: 8}
  Death: {frames: 30}

modules:
  # It sees ahead of it, and senses whatever comes within aggro_radius.
  perception: {view_distance: 14, fov_angle: 160, aggro_radius: 3, where: reachable(it)}
  # idle -> alert -> chase -> attack; search for a lost target; retreat at a fifth of its health.
  state_machine: {alert_duration: 0.5, search_duration: 4, low_health: 0.2}
  movement: {speed: 3.2, stop_radius: 1.5}
  rotation: {rotation_speed: 8}
  combat: {attack_range: 2, damage: 8, cooldown: 1, action: Attack}
  enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}
  hit_flash: {duration: 0.15}
