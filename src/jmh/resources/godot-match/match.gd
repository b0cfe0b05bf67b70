# One match, on a navigation map of its own.
extends Node3D

const Enemy := preload("enemy.gd")
const Player := preload("player.gd")
const ENEMY: PackedScene = preload("enemy.tscn")

var enemy_count: int = 0

var _map: RID = NavigationServer3D.map_create()
var _region: RID = NavigationServer3D.region_create()
var _players: Array[Player] = []


func _init(mesh: NavigationMesh) -> void:
	NavigationServer3D.map_set_active(_map, true)
	NavigationServer3D.region_set_navigation_mesh(_region, mesh)
	NavigationServer3D.region_set_map(_region, _map)


func _exit_tree() -> void:
	NavigationServer3D.free_rid(_region)
	NavigationServer3D.free_rid(_map)


func is_map_ready() -> bool:
	return NavigationServer3D.map_get_iteration_id(_map) > 0 and NavigationServer3D.map_get_closest_point_owner(_map, Vector3.ZERO).is_valid()


func populate(plan: Dictionary) -> void:
	for lap: Dictionary in plan["players"]:
		var player := Player.new(_points(lap["places"]))
		add_child(player)
		_players.append(player)
	for place: Vector3 in _points(plan["enemies"]):
		var enemy: Enemy = ENEMY.instantiate()
		enemy.position = place
		add_child(enemy)
		enemy.hunt(_players, _map, enemy_count)
		enemy_count += 1


## Those that the players took since the last call.
func take_blows() -> int:
	var blows: int = 0
	for player: Player in _players:
		blows += player.blows
		player.blows = 0
	return blows


## Throng's z is up, and Godot's y.
static func _points(places: Array) -> PackedVector3Array:
	var points: PackedVector3Array = []
	for place: Dictionary in places:
		points.append(Vector3(place["x"], place["z"], place["y"]))
	return points
