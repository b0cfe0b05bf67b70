description: Walks once to a goal of its own, says how that went, and stands.
blackboard:
  goal: {type: vector}
tree:
  sequence:
    - selector:
        - sequence: [{move_to: goal}, {emit: arrived}]
        - succeed
    - wait: 100000
