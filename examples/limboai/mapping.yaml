ring_bell:
  defaults: {times: 1, volume: 0.8}
  node:
    emit: {signal: bell, data: {times: $times, volume: $volume}}
