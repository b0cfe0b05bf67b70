# Hunts the nearest player wherever it is, and swings at it, as raider.yaml does.
extends Node3D

enum State { IDLE, CHASE, SWING }

const Player := preload("player.gd")

const SPEED: float = 4.0
## The share of the gap to the wanted velocity that closes in a tick.
const ACCELERATION: float = 0.36
const DAMAGE: float = 10.0
const ARRIVE_DISTANCE: float = 1.5
const SWING_DISTANCE: float = 2.0
const REACH: float = 2.5
const TICKS_BETWEEN_LOOKS: int = 6
const TICKS_BETWEEN_SWINGS: int = 45
## Another player must be this much nearer, so that it does not dither between two.
const SWITCH_RATIO: float = 0.8
## A search is the dearest thing that it does, so a path serves until its goal has moved by this share of the distance.
const REPATH_SHARE: float = 0.25

var _players: Array[Player]
var _target: Player
var _seen_distance: float
var _goal := Vector3.INF
var _state := State.IDLE
var _tick: int
var _next_swing: int = 0
var _slope: float = 0.0

@onready var _agent: NavigationAgent3D = $NavigationAgent3D
@onready var _animation: AnimationPlayer = $AnimationPlayer


## Enemies with different numbers look round on different ticks.
func hunt(players: Array[Player], map: RID, number: int) -> void:
	_players = players
	_target = players[0]
	_tick = number
	_agent.set_navigation_map(map)
	_look()


func _physics_process(_delta: float) -> void:
	_tick += 1
	if _tick % TICKS_BETWEEN_LOOKS == 0:
		_look()
	if _state == State.SWING:
		return
	if _seen_distance <= SWING_DISTANCE and _tick >= _next_swing:
		basis = _facing(_target.position - position)
		_enter(State.SWING, &"attack")
	elif position.distance_to(_target.position) > ARRIVE_DISTANCE:
		_chase()
	elif _state != State.IDLE:
		_enter(State.IDLE, &"idle")


func _look() -> void:
	var nearest: float = position.distance_to(_target.position) * SWITCH_RATIO
	for player: Player in _players:
		var distance: float = position.distance_to(player.position)
		if distance < nearest:
			nearest = distance
			_target = player
	var goal: Vector3 = _target.position
	_seen_distance = position.distance_to(goal)
	if goal.distance_to(_goal) > REPATH_SHARE * _seen_distance:
		_goal = goal
		_agent.target_position = goal


func _chase() -> void:
	if _state != State.CHASE:
		_enter(State.CHASE, &"walk")
	var ahead: Vector3 = _agent.get_next_path_position() - position
	var flat := Vector3(ahead.x, 0.0, ahead.z)
	_slope = ahead.y / maxf(flat.length(), 0.5)
	_agent.velocity = _agent.velocity.lerp(flat.normalized() * SPEED, ACCELERATION)


func _enter(state: State, clip: StringName) -> void:
	_state = state
	_animation.play(clip)
	_agent.velocity = Vector3.ZERO


static func _facing(direction: Vector3) -> Basis:
	return Basis(Vector3.UP, atan2(direction.x, direction.z))


## With no physics body to stand on the floor, it takes its height from its path.
func _on_velocity_computed(velocity: Vector3) -> void:
	if _state == State.CHASE:
		velocity.y = _slope * velocity.length()
		transform = Transform3D(_facing(velocity), position + velocity * get_physics_process_delta_time())


func _on_animation_finished(_clip: StringName) -> void:
	if position.distance_to(_target.position) <= REACH:
		_target.hurt(DAMAGE)
	_next_swing = _tick + TICKS_BETWEEN_SWINGS
	_enter(State.IDLE, &"idle")
