class_name ThrongProjectile
extends RefCounted
## A shot in the air, derived from its [code]projectile_fired[/code] event. Vectors are as in [ThrongAgent].

var id: int
var kind: String
## The shooter's id, or 0.
var source: int
var velocity: Vector3
## The scene that stands for it, if any.
var node: Node

var _origin: Vector3
var _fired_tick: float
var _lifetime: float
var _clock: ThrongClock


func _init(fired: Dictionary, clock: ThrongClock) -> void:
	id = fired.projectile
	kind = fired.kind if fired.get("kind") else ""
	source = fired.source if fired.get("source") else 0
	velocity = ThrongSpace.read(fired.velocity)
	_origin = ThrongSpace.read(fired.position)
	_fired_tick = fired.game_tick
	_lifetime = fired["range"] / velocity.length()
	_clock = clock


func drawn_position() -> Vector3:
	return _origin + velocity * clampf(_age(), 0.0, _lifetime)


## True once it is drawn at its end.
func is_spent() -> bool:
	return _age() >= _lifetime - 1e-4


## For the feed: cuts the flight short at the place where it ended.
func end(ended: Dictionary) -> void:
	_lifetime = _origin.distance_to(ThrongSpace.read(ended.position)) / velocity.length()


func _age() -> float:
	return (_clock.drawn_tick - _fired_tick) / _clock.tick_rate
