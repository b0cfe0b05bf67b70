description: Waits for the game's answer, for as long as that takes.
health: 100000
tree:
  sequence:
    - remote_condition: {task: is_lit, args: {room: 7}, interval: 999}
