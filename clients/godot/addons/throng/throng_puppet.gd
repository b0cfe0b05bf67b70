class_name ThrongPuppet
extends Node
## Makes its parent, a [Node2D] or a [Node3D], an agent that enemies see, chase and hit. Your game goes on moving it.

signal spawned
## [param source] is 0 if no agent caused it.
signal damaged(amount: float, hp: float, source: int)
signal healed(amount: float, hp: float, source: int)
signal died(source: int)
signal revived

## By default, the first one in the tree.
@export var world: ThrongWorld
## An archetype with no tree and no modules.
@export var archetype: String = "player"
## In place of the archetype's team.
@export var team: String = ""
## Above 0, the world's view follows this puppet at that many units. A puppet out of view hears of no damage.
@export var view_radius: float = 0.0

## 0 until it has spawned. Set it before the world opens to move an agent that exists, which is then not despawned.
var agent_id: int = 0
## Null until it is in view.
var agent: ThrongAgent:
	get:
		return world.agents.get(agent_id) if world else null

var _spawn: Dictionary = {}
var _spawn_key: String = ""
var _is_joined: bool = false
var _is_waiting: bool = false
var _since_sent: float = 0.0
var _sent_position: Variant
var _sent: Dictionary = {}


func _ready() -> void:
	if world == null:
		world = get_tree().get_first_node_in_group(&"throng_worlds")
	if world == null or not (get_parent() is Node2D or get_parent() is Node3D):
		push_error("Throng: %s needs a Node2D or Node3D as its parent, and a ThrongWorld in the tree" % get_path())
		set_physics_process(false)
		return
	world.event_received.connect(_on_event)
	world.closing.connect(_leave)
	world.replaced.connect(_forget)


func _physics_process(delta: float) -> void:
	_since_sent += delta
	if not world.is_open or _is_waiting or _since_sent < 1.0 / world.clock.tick_rate - 1e-4:
		return
	_is_waiting = true
	if _is_joined:
		await _send_place()
	else:
		await _join()
	_is_waiting = false


func _exit_tree() -> void:
	if is_instance_valid(world):
		_leave()


## Brings it back to life, by default with all its health.
func revive(hp: float = 0.0) -> ThrongReply:
	var health: float = agent.max_hp if hp <= 0.0 and agent else hp
	return await world.send([{op = "update", agent = agent_id, hp = health}])


func _join() -> void:
	if agent_id == 0:
		if _spawn.is_empty():
			_spawn = {op = "spawn", archetype = archetype, position = get_parent().global_position}
			_spawn.merge({team = team} if team else {})
			# A retry after a lost answer must not spawn a twin.
			_spawn_key = Crypto.new().generate_random_bytes(16).hex_encode()
		var reply: ThrongReply = await world.send([_spawn], _spawn_key)
		if not _is_taken(reply):
			return
		agent_id = reply.ids[0]
	_is_joined = true
	_sent_position = get_parent().global_position
	world.adopt(agent_id, get_parent())
	if view_radius > 0.0:
		world.view_following(agent_id, view_radius)
	spawned.emit()


func _send_place() -> void:
	var position: Variant = get_parent().global_position
	var update: Dictionary = {
		op = "update",
		agent = agent_id,
		position = position,
		velocity = (position - _sent_position) / _since_sent,
		facing = world.space.facing_of(get_parent()),
	}
	_sent_position = position
	_since_sent = 0.0
	if update != _sent and _is_taken(await world.send([update])):
		_sent = update


## A lost connection or a full queue is tried again. Any other refusal stops the puppet.
func _is_taken(reply: ThrongReply) -> bool:
	if not reply.ok and reply.status not in [0, 429, 503]:
		push_error("Throng: the puppet of %s has stopped: %s" % [get_parent().name, reply.error])
		set_physics_process(false)
	return reply.ok


func _leave() -> void:
	if agent_id != 0 and not _spawn.is_empty():
		world.send([{op = "despawn", agent = agent_id}])
		_forget()
	_is_joined = false


func _forget() -> void:
	agent_id = 0
	_is_joined = false
	_spawn = {}
	_sent = {}


func _on_event(event: Dictionary) -> void:
	if agent_id == 0 or event.agent != agent_id:
		return
	var source: int = event.source if event.get("source") else 0
	match event.type:
		"damaged":
			damaged.emit(event.amount, event.hp, source)
		"healed":
			healed.emit(event.amount, event.hp, source)
		"died":
			died.emit(source)
		"revived":
			revived.emit()
		"despawned":
			_forget()
