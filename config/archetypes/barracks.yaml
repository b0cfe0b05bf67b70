# A spawner is an agent like any other, so enemies attack it if they can see it.
# The demo walls its two in.
description: Keeps its team at strength by replacing the dead.
health: 1000
team: monsters
radius: 1.5

blackboard:
  gate: {type: vector, value: null} # where recruits appear; if null, beside it
  front: {type: vector, value: null} # where they march to
  reach: 150 # allies this near are counted
  grunts: 70
  archers: 24
  wolves: 12
  healers: 8
  guards: 5

# Each selector reads: either there are enough, or spawn one.
tree:
  sequence:
    - wait: 0.3
    - pick_position: {variable: spot, center: "gate ?: self", range_max: 5}
    - selector:
        name: Grunts
        children:
          - find_agent: {variable: found, relation: ally, radius: reach, where: archetype(it) == 'grunt', min_count: grunts}
          - spawn: {archetype: grunt, position: spot, blackboard: {rally: front}}
    - selector:
        name: Archers
        children:
          - find_agent: {variable: found, relation: ally, radius: reach, where: archetype(it) == 'archer', min_count: archers}
          - spawn: {archetype: archer, position: spot, blackboard: {rally: front}}
    - selector:
        name: Wolves
        children:
          - find_agent: {variable: found, relation: ally, radius: reach, where: archetype(it) == 'wolf', min_count: wolves}
          - spawn: {archetype: wolf, position: spot, blackboard: {rally: front}}
    - selector:
        name: Healers
        children:
          - find_agent: {variable: found, relation: ally, radius: reach, where: archetype(it) == 'healer', min_count: healers}
          - spawn: {archetype: healer, position: spot, blackboard: {rally: front}}
    - selector:
        name: Guards
        children:
          - find_agent: {variable: found, relation: ally, radius: reach, where: archetype(it) == 'guard', min_count: guards}
          - spawn: {archetype: guard, position: spot}
    # A new warlord comes at most once a minute.
    - selector:
        name: Warlord
        children:
          - find_agent: {variable: found, relation: ally, radius: reach, where: archetype(it) == 'warlord'}
          - cooldown:
              duration: 60
              start_cooled: true
              child:
                spawn: {archetype: warlord, position: spot, blackboard: {rally: front}}
