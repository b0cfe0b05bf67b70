# java -jar target/throng.jar simulate examples/skirmish/skirmish.yaml --report report.html
description: Twenty against twenty. Red rushes in with raiders, and blue holds a line with archers behind it.
seed: 1
bounds: {min: {x: -30, y: -20}, max: {x: 30, y: 20}}
spawns:
  - {archetype: raider, count: 20, position: {x: -15, y: 0}, spread: 6, team: red}
  - {archetype: pikeman, count: 12, position: {x: 11, y: 0}, spread: 4, team: blue}
  - {archetype: bowman, count: 8, position: {x: 18, y: 0}, spread: 4, team: blue}
