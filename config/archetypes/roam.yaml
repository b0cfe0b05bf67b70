# A subtree's variables are private, unless the user maps them to its own:
#   - subtree: {archetype: roam, mapping: {rally: rally}}
description: A subtree for an agent with nothing to do. It rests, then walks to a spot near its rally point.

blackboard:
  rally: {type: vector, value: null} # if null, it stays about
  pace: 2.5

tree:
  sequence:
    - random_wait: {min_duration: 0.5, max_duration: 2}
    - pick_position: {variable: spot, center: "rally ?: self", range_min: 3, range_max: 12}
    - move_to: {target: spot, speed: pace}
