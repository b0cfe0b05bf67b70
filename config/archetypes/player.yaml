# With no tree and no modules, an archetype is a puppet: your game sends its position,
# and enemies see, chase and hit it. To respawn a dead one, set its hp.
description: A player, moved by the game.
health: 100
team: player
radius: 0.5
