extends SceneTree
## Works the addon for ConformanceIT. Driver.java describes the protocol.

var _world: ThrongWorld = ThrongWorld.new()
var _reader: Thread = Thread.new()
var _events: Array[Dictionary] = []
var _missed: bool = false


func _initialize() -> void:
	Engine.max_fps = 60
	_world.auto_open = false
	_world.scenes = {"archer": preload("res://demo/fighter_3d.tscn")}
	_world.default_scene = preload("res://demo/fighter_2d.tscn")
	_world.event_received.connect(_events.append)
	_world.missed.connect(func() -> void: _missed = true)
	_world.failed.connect(print)
	root.add_child(_world)
	_reader.start(_read_requests)


func _read_requests() -> void:
	var line: String = OS.read_string_from_stdin(65536)
	while line:
		_answer.call_deferred(JSON.parse_string(line))
		line = OS.read_string_from_stdin(65536)
	quit.call_deferred()


func _answer(request: Dictionary) -> void:
	var reply: Dictionary = await call("_do_" + request.do, request)
	print("reply " + JSON.stringify(reply, "", false, true))


func _do_connect(request: Dictionary) -> Dictionary:
	_world.url = request.url
	_world.world = request.world
	_world.token = request.token
	var problem: String = await _world.open()
	return {error = problem} if problem else {}


func _do_view(request: Dictionary) -> Dictionary:
	var view: Dictionary = request.view
	if view.is_empty():
		return _written(await _world.view_all())
	return _written(await _world.view_around(Vector2(view.x, view.y) * _world.pixels_per_unit, view.radius))


func _do_send(request: Dictionary) -> Dictionary:
	return _written(await _world.send(request.commands))


func _do_report(request: Dictionary) -> Dictionary:
	while _world.clock.tick < request.tick or _world.clock.glide.left > 0.0:
		await process_frame
	var report: Dictionary = {agents = _world.agents.values().map(_agent), events = _events.duplicate(), missed = _missed}
	report.projectiles = _world.projectiles.values().map(_projectile)
	_events.clear()
	return report


func _written(reply: ThrongReply) -> Dictionary:
	return {results = reply.results} if reply.ok or reply.results else {error = reply.error}


func _agent(agent: ThrongAgent) -> Dictionary:
	var fields: Dictionary = _fields(agent, "id archetype team facing radius hp max_hp dead invulnerable flash published")
	for key: String in ["state", "task", "action"]:
		fields[key] = agent.get(key)
		if not fields[key]:
			fields[key] = null
	fields.position = _point(agent.position)
	fields.velocity = _point(agent.velocity)
	fields.effects = agent.effects()
	for effect: Dictionary in fields.effects:
		if is_inf(effect.remaining):
			effect.remaining = null
	fields.animations = agent.animations().map(
		_fields.bind("layer action frame start end fps speed mode blend_in weight playing playback")
	)
	var player: AnimationPlayer = agent.node.get_node("AnimationPlayer")
	fields.scene = {position = _world.space.write(agent.node.global_position), facing = _world.space.facing_of(agent.node)}
	if agent.action:
		fields.scene.clip = player.assigned_animation
		fields.scene.seconds = player.current_animation_position
	return fields


func _projectile(projectile: ThrongProjectile) -> Dictionary:
	return {projectile = projectile.id, position = _point(projectile.drawn_position())}


func _point(place: Vector3) -> Dictionary:
	return {x = place.x, y = place.z, z = place.y}


func _fields(object: Object, names: String) -> Dictionary:
	var fields: Dictionary = {}
	for key: String in names.split(" "):
		fields[key] = object.get(key)
	return fields
