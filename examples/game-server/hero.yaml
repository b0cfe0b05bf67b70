description: A puppet. With no tree and no modules, only the game moves it.
team: players
health: 100
