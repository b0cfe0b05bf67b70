description: An elite thug, whose blows make their victim bleed.
extends: dungeon-thug
health: 250
blackboard: {damage: 18}
edits: [{after: Blow, node: {apply_effect: {effect: bleeding, duration: 3, damage_per_second: 2}}}]
