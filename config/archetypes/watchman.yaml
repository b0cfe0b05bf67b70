description: A guard that looks into a noise, finds nobody, gives up and takes up its round again.
extends: guard

blackboard:
  curious: false

edits:
  # ai_heard lasts for one run of the tree. This branch notes it, and so a new noise starts the search afresh.
  - before: Patrol
    node:
      sequence:
        name: Listen
        children:
          - condition: ai_heard and distance(ai_heard_pos, post) <= leash
          - set_var: {variable: noise, value: ai_heard_pos}
          - set_var: {variable: curious, value: true}

  - before: Patrol
    node:
      sequence:
        name: Investigate
        children:
          - check_trigger: curious
          - emit: suspicious
          - always_succeed: [move_to: {name: Approach, target: noise, partial: true}]
          - repeat:
              times: 4
              child:
                sequence:
                  - face: self + rotate(vec(1, 0), ai_facing + 1.57)
                  - wait: {name: Look, duration: 0.75}
          - emit: gave_up
