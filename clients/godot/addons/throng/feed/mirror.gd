extends RefCounted
## The agents and projectiles in view, as the feed's frames describe them.

signal entered(agent: ThrongAgent)
signal left(agent: ThrongAgent)
signal fired(projectile: ThrongProjectile)
signal spent(projectile: ThrongProjectile)
signal happened(event: Dictionary)

## JSON has only floats, which would miss in a dictionary of ids.
const _WHOLE_NUMBERS: Array[String] = [
	"seq", "tick", "game_tick", "agent", "source", "request", "projectile", "hit", "revision"
]

var agents: Dictionary[int, ThrongAgent] = {}
var projectiles: Dictionary[int, ThrongProjectile] = {}
var clock: ThrongClock = ThrongClock.new()


## An agent that outlasts a reset keeps its object, and so its scene. One that goes leaves after its last events.
func apply(parts: Array[Dictionary]) -> void:
	var is_reset: bool = parts[0].reset
	var gone: Dictionary[int, ThrongAgent] = {}
	var come: Array[ThrongAgent] = []
	if is_reset:
		gone.assign(agents.duplicate())
	clock.begin_frame(parts[0])
	for part: Dictionary in parts:
		for fields: Dictionary in part.agents:
			var id: int = int(fields["id"])
			var agent: ThrongAgent = agents.get(id)
			if agent == null:
				agents[id] = ThrongAgent.new(fields, clock)
				come.append(agents[id])
			elif is_reset:
				gone.erase(id)
				agent.replace(fields)
			else:
				agent.update(fields)
		for id: int in part.gone:
			gone[id] = agents[id]

	for agent: ThrongAgent in come:
		entered.emit(agent)
	for part: Dictionary in parts:
		for event: Dictionary in part.events:
			hand_over(event)
	for id: int in gone:
		if agents.erase(id):
			left.emit(gone[id])


func advance(seconds: float) -> void:
	clock.advance(seconds)
	for projectile: ThrongProjectile in projectiles.values():
		if projectile.is_spent() and projectiles.erase(projectile.id):
			spent.emit(projectile)


## A shot may be told of twice: by its event, and in the list of those in the air.
func add_projectile(fields: Dictionary) -> void:
	var id: int = int(fields.projectile)
	if not projectiles.has(id):
		projectiles[id] = ThrongProjectile.new(fields, clock)
		fired.emit(projectiles[id])


func clear() -> void:
	for agent: ThrongAgent in agents.values():
		agents.erase(agent.id)
		left.emit(agent)
	for projectile: ThrongProjectile in projectiles.values():
		projectiles.erase(projectile.id)
		spent.emit(projectile)


func hand_over(event: Dictionary) -> void:
	for key: String in _WHOLE_NUMBERS:
		if event.get(key) is float:
			event[key] = int(event[key])
	if event.type == "projectile_fired":
		add_projectile(event)
	elif event.type == "projectile_ended" and projectiles.has(event.projectile):
		projectiles[event.projectile].end(event)
	happened.emit(event)
