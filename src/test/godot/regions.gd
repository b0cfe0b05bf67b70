extends SceneTree
## Saves a level of regions with gaps between them, and prints which of them Godot's navigation reaches from the first.

## The middle of each square floor, 4 wide, and how far it is turned. The margin is 0.25.
const _FLOORS: Array[Vector4] = [
	Vector4(0, 0, 0, 0),
	Vector4(4.2, 0, 0, 0),
	Vector4(-4.4, 0, 0, 0),
	Vector4(1, 0.1, 4.15, 0.02),
	Vector4(0, 1, -4.2, 0),
	Vector4(8.3, 0, -3, PI / 2.0),
	Vector4(12.4, 0, -3, 0),
]


func _initialize() -> void:
	await process_frame
	var level: Node3D = Node3D.new()
	level.name = "Level"
	var mesh: NavigationMesh = NavigationMesh.new()
	mesh.vertices = [Vector3(-2, 0, -2), Vector3(2, 0, -2), Vector3(2, 0, 2), Vector3(-2, 0, 2)]
	mesh.add_polygon([0, 1, 2])
	mesh.add_polygon([0, 2, 3])
	for at: Vector4 in _FLOORS:
		var region: NavigationRegion3D = NavigationRegion3D.new()
		region.navigation_mesh = mesh
		region.position = Vector3(at.x, at.y, at.z)
		region.rotation.y = at.w
		region.use_edge_connections = at != _FLOORS.back()
		level.add_child(region, true)
	var watcher: ThrongWorld = ThrongWorld.new()
	watcher.auto_open = false
	level.add_child(watcher, true)
	for node: Node in level.get_children():
		node.owner = level
	var scene: PackedScene = PackedScene.new()
	scene.pack(level)
	ResourceSaver.save(scene, "res://regions.tscn")

	var map: RID = root.world_3d.navigation_map
	NavigationServer3D.map_set_use_async_iterations(map, false)
	for region: Node in level.find_children("*", "NavigationRegion3D"):
		NavigationServer3D.region_set_use_async_iterations(region.get_rid(), false)
	root.add_child(level)
	for frame: int in 5:
		await physics_frame
	for at: Vector4 in _FLOORS:
		var goal: Vector3 = Vector3(at.x, at.y, at.z)
		var path: PackedVector3Array = NavigationServer3D.map_get_path(map, Vector3.ZERO, goal, true)
		print("floor %f %f %f %s" % [at.x, at.z, at.y, path[-1].distance_to(goal) < 0.01])
	level.free()
	quit()
