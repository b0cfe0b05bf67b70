description: Goes for the player wherever it is, seen or not.
blackboard:
  prey: {type: agent}
tree:
  sequence:
    - selector:
        - condition: prey != null
        - find_agent: {variable: prey, relation: hostile}
    - move_to: {target: prey, speed: 4}
team: chasers
