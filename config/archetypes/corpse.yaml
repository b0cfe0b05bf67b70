# Any archetype's tree can be part of another's: "- subtree: corpse".
# Editing this file changes every agent that uses it.
description: A subtree for the top of a dynamic selector. It fails while the agent lives, and removes it once it has died.

blackboard:
  linger: 3 # seconds

tree:
  sequence:
    - condition: ai_is_dead
    - wait: linger
    - despawn
