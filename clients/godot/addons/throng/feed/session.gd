extends Node
## Keeps a connection to one world up: it reconnects with the view and the last event, until a refusal is final.

signal opened
signal interrupted(reason: String)
signal failed(reason: String)
## A start has come to its end: the reason why it failed, or nothing.
signal settled(problem: String)
signal replaced
signal missed
## The agents were sent afresh, so what only events tell may be out of date.
signal restarted

const Mirror := preload("mirror.gd")
const OpenTasks := preload("open_tasks.gd")
const Server := preload("server.gd")
const Socket := preload("socket.gd")

const _FIRST_RETRY: float = 0.25
const _LONGEST_RETRY: float = 5.0
const _WORLD_DELETED: int = 1000

var server: Server = Server.new()
var mirror: Mirror = Mirror.new()
## Gives a ticket, or nothing, before each connection. It may await.
var get_ticket: Callable
var rate: int = 0
var view: Dictionary = {}
var is_open: bool = false

var _tasks: OpenTasks = OpenTasks.new()
var _socket: Socket
## Changes with every connection, so that what an earlier one awaited is dropped.
var _attempt: int = 0
var _query: Dictionary = {}
var _was_open: bool = false
var _after: int = -1
var _instance: String = ""
var _retry_in: float = INF
var _next_retry: float = _FIRST_RETRY


func _init() -> void:
	process_priority = -1
	add_child(server)
	mirror.happened.connect(_tasks.note_event)


## Frames are applied before the clock moves, so that a glide starts in the frame in which it arrives.
func _process(seconds: float) -> void:
	_retry_in -= seconds
	if _retry_in <= 0.0:
		_retry_in = INF
		_connect(_attempt)
	# The local keeps it alive if a listener hangs up.
	var socket: Socket = _socket
	if socket:
		socket.poll(seconds)
	mirror.advance(seconds)


func start() -> void:
	stop()
	_was_open = false
	_after = -1
	_instance = ""
	_connect.call_deferred(_attempt)


func stop(reason: String = "the feed was closed") -> void:
	_hang_up(reason)
	mirror.clear()
	_tasks.clear()
	settled.emit(reason)


func request(message: Dictionary) -> ThrongReply:
	var socket: Socket = _socket
	return await socket.request(message) if is_open else ThrongReply.failure("the feed is not connected")


func send(commands: Array, idempotency_key: String = "") -> ThrongReply:
	var message: Dictionary = {type = "commands", commands = commands}
	if idempotency_key:
		message.idempotency_key = idempotency_key
	_tasks.note_answers(commands)
	return await request(message)


## With no connection the view is kept for the next. A view that the server refuses is not kept.
func set_view(wanted: Dictionary) -> ThrongReply:
	var before: Dictionary = view
	view = wanted
	if not is_open:
		if _socket:
			# The handshake under way asks for the old view.
			_hang_up("the view changed")
			_connect(_attempt)
		return ThrongReply.new()
	var reply: ThrongReply = await request({type = "view"}.merged(wanted))
	if reply.status >= 400 and is_same(view, wanted):
		view = before
	return reply


## Adds the shots in the air, of which the feed tells only as they are fired.
func catch_up_on_projectiles() -> void:
	var attempt: int = _attempt
	var ended: Dictionary[int, bool] = {}
	var note_end: Callable = func(event: Dictionary) -> void:
		if event.type == "projectile_ended":
			ended[event.projectile] = true
	mirror.happened.connect(note_end)
	var list: ThrongReply = await server.call_route(HTTPClient.METHOD_GET, "/projectiles", null)
	mirror.happened.disconnect(note_end)
	for shot: Dictionary in list.body.get("projectiles", []):
		if attempt == _attempt and not ended.has(int(shot.projectile)) and _crosses_view(shot):
			mirror.add_projectile(shot.merged({game_tick = list.body.game_tick}))


## The end of any other shot would never be heard of.
func _crosses_view(shot: Dictionary) -> bool:
	if view.is_empty():
		return true
	var followed: ThrongAgent = mirror.agents.get(view.get("follow", 0))
	if view.has("follow") and followed == null:
		return false
	var center: Vector2 = Vector2(followed.position.x, followed.position.z) if followed else Vector2(view.x, view.y)
	var from: Vector3 = ThrongSpace.read(shot.position)
	var to: Vector3 = from + ThrongSpace.read(shot.velocity).normalized() * shot["range"]
	var nearest: Vector2 = Geometry2D.get_closest_point_to_segment(center, Vector2(from.x, from.z), Vector2(to.x, to.z))
	return nearest.distance_to(center) <= view.radius


func _connect(attempt: int) -> void:
	if attempt != _attempt:
		return
	if server.fault():
		_fail(server.fault())
		return
	var ticket: String = await get_ticket.call()
	if attempt != _attempt:
		return
	_query = view.duplicate()
	if rate > 0:
		_query.rate = rate
	if _after >= 0:
		_query.after = _after
	if ticket:
		_query.ticket = ticket
	_socket = Socket.new(server.socket_address(_query), server.token)
	_socket.greeted.connect(_on_greeted)
	_socket.framed.connect(_on_framed)
	_socket.ended.connect(_on_ended)


func _hang_up(reason: String) -> void:
	var socket: Socket = _socket
	_socket = null
	_attempt += 1
	_retry_in = INF
	is_open = false
	if socket:
		socket.close(reason)


func _fail(reason: String) -> void:
	stop(reason)
	failed.emit(reason)


func _on_greeted(hello: Dictionary) -> void:
	var is_replaced: bool = _instance and _instance != hello.instance
	_instance = hello.instance
	mirror.clock.tick_rate = hello.tick_rate
	if is_replaced:
		# Ids and event numbers of the old world mean nothing in this one.
		_hang_up("the world was replaced")
		mirror.clear()
		view = {} if view.has("follow") else view
		_after = 0
		_retry_in = 0.0
		for event: Dictionary in _tasks.keep_only([], 0, mirror.clock.tick):
			mirror.hand_over(event)
		replaced.emit()


func _on_framed(parts: Array[Dictionary]) -> void:
	var attempt: int = _attempt
	var is_first: bool = not is_open
	var followed: ThrongAgent = mirror.agents.get(view.get("follow", 0))
	is_open = true
	_was_open = true
	_next_retry = _FIRST_RETRY
	_after = int(parts.back().next)
	_tasks.gets_lists = _tasks.gets_lists or parts[0].has("open_tasks")
	mirror.apply(parts)
	if attempt != _attempt:
		return
	if followed and view.get("follow") == followed.id and not mirror.agents.has(followed.id):
		_stay_at(followed, is_first)
	var has_missed: bool = parts.any(func(part: Dictionary) -> bool: return part.missed)
	if has_missed:
		missed.emit()
		restarted.emit()
	elif parts[0].reset:
		restarted.emit()
	if is_first:
		opened.emit()
		settled.emit("")
	# These come last, so that a game can set up its handlers once it is open.
	if attempt == _attempt and parts[0].has("open_tasks"):
		_catch_up_on_tasks(parts, has_missed)


func _catch_up_on_tasks(parts: Array[Dictionary], has_missed: bool) -> void:
	var attempt: int = _attempt
	var listed: Array[Dictionary] = []
	for part: Dictionary in parts:
		listed.append_array(part.open_tasks)
	var lacking: Array[Dictionary] = _tasks.keep_only(listed, _after, mirror.clock.tick)
	if not has_missed:
		# No event was lost, so a task that ended without one was answered.
		lacking.clear()
	lacking.append_array(listed.filter(func(task: Dictionary) -> bool: return not _tasks.has(int(task.request))))
	if has_missed or parts[0].reset:
		# Their tasks are still open, so these answers were lost.
		for answer: Dictionary in _tasks.answers():
			send([answer])
	for event: Dictionary in lacking:
		if attempt == _attempt:
			mirror.hand_over(event)


## The followed agent is gone. The server keeps the view in place, but a new connection has to be told where.
func _stay_at(followed: ThrongAgent, has_reconnected: bool) -> void:
	view = {x = followed.position.x, y = followed.position.z, radius = view.radius}
	if has_reconnected and not _query.has("ticket"):
		set_view(view)


func _on_ended(reason: String, code: int) -> void:
	var was_refused: bool = not _socket.is_greeted
	var was_open: bool = is_open
	var is_final: bool = code == _WORLD_DELETED or not _was_open
	_hang_up(reason)
	var attempt: int = _attempt
	if was_refused:
		var refusal: ThrongReply = await server.explain_refusal(_query)
		if attempt != _attempt:
			return
		reason = refusal.error
		is_final = is_final or refusal.status in [401, 403, 404]
	if is_final:
		_fail(reason)
		return
	_retry_in = _next_retry * randf_range(0.5, 1.0)
	_next_retry = minf(_next_retry * 2.0, _LONGEST_RETRY)
	if was_open:
		interrupted.emit(reason)
