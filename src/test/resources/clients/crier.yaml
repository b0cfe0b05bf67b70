description: Makes an event in every tick.
tree: {emit: {signal: cry}}
