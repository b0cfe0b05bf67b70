description: A puppet that takes every blow and outlasts the benchmark.
health: 100000000
team: player
