extends RefCounted
## Makes, moves and frees the scenes that stand for agents and projectiles.

const Animator := preload("animator.gd")

var _space: ThrongSpace
var _bodies: Dictionary[int, Body] = {}
var _shots: Dictionary[int, ThrongProjectile] = {}
var _drawn_tick: float = 0.0


class Body:
	var agent: ThrongAgent
	var animator: Animator
	var player: AnimationPlayer
	var position: Vector3 = Vector3.INF
	var facing: float


func _init(space: ThrongSpace) -> void:
	_space = space


func add_agent(agent: ThrongAgent, scene: PackedScene, parent: Node) -> void:
	var body: Body = Body.new()
	body.agent = agent
	agent.node = scene.instantiate()
	agent.node.name = "%s_%d" % [agent.archetype, agent.id]
	agent.node.set(&"agent", agent)
	var players: Array[Node] = agent.node.find_children("*", "AnimationPlayer", true, false)
	if not players.is_empty():
		body.player = players[0]
		body.player.autoplay = &""
		body.animator = Animator.new(body.player)
	_bodies[agent.id] = body
	_add_at(parent, agent.node, agent.position, agent.facing)


func remove_agent(agent: ThrongAgent) -> void:
	if _bodies.erase(agent.id):
		if is_instance_valid(agent.node):
			agent.node.queue_free()
		agent.node = null


func add_projectile(projectile: ThrongProjectile, scene: PackedScene, parent: Node) -> void:
	projectile.node = scene.instantiate()
	projectile.node.set(&"projectile", projectile)
	_shots[projectile.id] = projectile
	_add_at(parent, projectile.node, projectile.drawn_position(), _heading(projectile))


func remove_projectile(projectile: ThrongProjectile) -> void:
	if _shots.erase(projectile.id) and is_instance_valid(projectile.node):
		projectile.node.queue_free()


## A game may free a scene itself, as at a death.
func draw(clock: ThrongClock) -> void:
	var seconds: float = maxf(0.0, clock.drawn_tick - _drawn_tick) / clock.tick_rate
	_drawn_tick = clock.drawn_tick
	for body: Body in _bodies.values():
		var agent: ThrongAgent = body.agent
		if not is_instance_valid(agent.node):
			continue
		var position: Vector3 = agent.drawn_position()
		var facing: float = agent.drawn_facing()
		if position != body.position or facing != body.facing:
			body.position = position
			body.facing = facing
			_space.place(agent.node, position, facing)
		if is_instance_valid(body.player):
			body.animator.show(agent.animations(), seconds)
	for projectile: ThrongProjectile in _shots.values():
		if is_instance_valid(projectile.node):
			_space.place(projectile.node, projectile.drawn_position(), _heading(projectile))


## It is placed before its [method Node._ready] runs.
func _add_at(parent: Node, node: Node, position: Vector3, facing: float) -> void:
	node.tree_entered.connect(_space.place.bind(node, position, facing), CONNECT_ONE_SHOT)
	parent.add_child(node)


func _heading(projectile: ThrongProjectile) -> float:
	return atan2(projectile.velocity.z, projectile.velocity.x)
