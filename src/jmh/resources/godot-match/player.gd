# Runs a lap again and again, and takes every blow.
extends Node3D

var health: float = 100_000_000.0
var blows: int = 0

var _lap: PackedVector3Array
var _tick: int = 0


## The lap has a place for each tick.
func _init(lap: PackedVector3Array) -> void:
	_lap = lap
	position = lap[0]


func _physics_process(_delta: float) -> void:
	_tick += 1
	position = _lap[_tick % _lap.size()]


func hurt(damage: float) -> void:
	health -= damage
	blows += 1
