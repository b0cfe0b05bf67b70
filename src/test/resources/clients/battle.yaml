# Two camps, far enough apart that a view holds one and nothing of the other.
name: battle
seed: 5
clock: manual
walls:
  - [{x: -1, y: 2}, {x: 1, y: 2}, {x: 1, y: 4}, {x: -1, y: 4}]
spawns:
  - {archetype: grunt, count: 12, position: {x: -4, y: 0}, spread: 3, team: red, hp: 30}
  - {archetype: grunt, count: 8, position: {x: 4, y: 0}, spread: 3, team: blue, hp: 60}
  - {archetype: archer, count: 4, position: {x: 9, y: 0}, spread: 2, team: blue}
  - {archetype: hexer, count: 3, position: {x: 0, y: -14}, spread: 2, team: red}
  - {archetype: dancer, count: 8, position: {x: 0, y: 30}, spread: 4}
  - {archetype: grunt, count: 6, position: {x: 197, y: 0}, spread: 2, team: red}
  - {archetype: grunt, count: 6, position: {x: 203, y: 0}, spread: 2, team: blue}
  - {archetype: asker, count: 5, position: {x: 0, y: -50}, spread: 3}
