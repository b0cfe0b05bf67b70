description: The puppet that the benchmark moves.
