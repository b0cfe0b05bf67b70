extends SceneTree
## Saves levels with every kind of shape, and prints what Godot's physics says of random rays through each.

const _RAYS: int = 300
## A ray that this shift to either side would change only grazes a shape, whose exported curve is a polygon.
const _GRAZE: float = 0.08
const _PIXELS: float = 32.0

var _random: RandomNumberGenerator = RandomNumberGenerator.new()


func _initialize() -> void:
	_random.seed = 1
	await process_frame
	await _survey("flat_2d", _level_2d())
	await _survey("flat_3d", _level_3d())
	await _survey("mesh_2d", _floored_2d())
	await _survey("mesh_3d", _floored_3d())
	await _survey("grid_3d", _gridded_3d())
	quit()


func _survey(name: String, level: Node) -> void:
	for node: Node in level.find_children("*", "", true, false):
		node.owner = level
	var scene: PackedScene = PackedScene.new()
	scene.pack(level)
	ResourceSaver.save(scene, "res://%s.tscn" % name)
	root.add_child(level)
	for frame: int in 3:
		await physics_frame
	for ray: int in _RAYS:
		var from: Vector2 = Vector2(_random.randf_range(0, 20), _random.randf_range(0, 20))
		var to: Vector2 = from + Vector2.from_angle(_random.randf() * TAU) * 5.0
		var verdicts: Array[bool] = []
		for shift: Vector2 in [Vector2.ZERO, Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
			verdicts.append(_is_clear(level, from + shift * _GRAZE, to + shift * _GRAZE))
		if verdicts.count(verdicts[0]) == verdicts.size() and _is_clear(level, from, from + Vector2(0.01, 0)):
			print("ray %s %f %f %f %f %s" % [name, from.x, from.y, to.x, to.y, verdicts[0]])
	level.free()


func _is_clear(level: Node, from: Vector2, to: Vector2) -> bool:
	if level is Node2D:
		var flat: PhysicsRayQueryParameters2D = PhysicsRayQueryParameters2D.create(from * _PIXELS, to * _PIXELS)
		flat.hit_from_inside = true
		return root.world_2d.direct_space_state.intersect_ray(flat).is_empty()
	var solid: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()
	solid.from = Vector3(from.x, 1.0, from.y)
	solid.to = Vector3(to.x, 1.0, to.y)
	solid.hit_from_inside = true
	return root.world_3d.direct_space_state.intersect_ray(solid).is_empty()


func _level_2d() -> Node:
	var level: Node2D = Node2D.new()
	var turned: Node = _add(level, Node2D.new(), {position = Vector2(40, -20), rotation = 0.1})
	var shapes: Array[Resource] = [
		_with(RectangleShape2D.new(), {size = Vector2(90, 30)}),
		_with(CircleShape2D.new(), {radius = 40.0}),
		_with(CapsuleShape2D.new(), {radius = 20.0, height = 110.0}),
		_with(SegmentShape2D.new(), {a = Vector2(-50, 0), b = Vector2(50, 20)}),
		_with(ConvexPolygonShape2D.new(), {points = PackedVector2Array([Vector2(0, 0), Vector2(70, 0), Vector2(0, 50)])}),
	]
	for i: int in shapes.size():
		var body: Node = _add(turned, StaticBody2D.new(), {position = Vector2(50 + 120 * i, 90), rotation = 0.7 * i})
		_add(body, CollisionShape2D.new(), {shape = shapes[i], position = Vector2(5, 10)})
	var hook: PackedVector2Array = [Vector2(0, 0), Vector2(150, 0), Vector2(150, 20), Vector2(20, 20), Vector2(0, 120)]
	_add(_add(level, StaticBody2D.new(), {position = Vector2(60, 220)}), CollisionPolygon2D.new(), {polygon = hook})
	var off: Node = _add(level, StaticBody2D.new(), {position = Vector2(300, 280)})
	_add(off, CollisionShape2D.new(), {shape = shapes[1], disabled = true})
	var gate: Node = _add(level, StaticBody2D.new(), {name = "Gate", position = Vector2(520, 290)})
	gate.add_to_group(&"throng_obstacle", true)
	_add(gate, CollisionShape2D.new(), {shape = shapes[0]})
	var pond: Node = _add(level, Area2D.new(), {name = "Pond", position = Vector2(400, 280)})
	pond.add_to_group(&"throng_region", true)
	pond.set_meta(&"speed_scale", 0.5)
	_add(pond, CollisionShape2D.new(), {shape = shapes[1]})
	_add(level, NavigationLink2D.new(), {name = "Leap", position = Vector2(-64, 0), end_position = Vector2(0, 96)})
	_add(level, NavigationLink2D.new(), {end_position = Vector2(0, 32), enter_cost = 64.0, travel_cost = 5.0})
	_add(level, NavigationLink2D.new(), {end_position = Vector2(0, 32)}).set_meta(&"cost", 9.0)
	_add(level, NavigationLink2D.new(), {end_position = Vector2(0, 32)}).set_meta(&"duration", 2.0)
	_add(level, Marker2D.new(), {position = Vector2(-96, 64)}).set_meta(&"archetype", "godot-hero")
	_add(level, _tiles(), {position = Vector2(16, 380)})
	return level


## Solid tiles and slopes at random, turned every way.
func _tiles() -> TileMapLayer:
	var tile_set: TileSet = _with(TileSet.new(), {tile_size = Vector2i(48, 48)})
	var atlas: TileSetAtlasSource = TileSetAtlasSource.new()
	atlas.texture = _with(PlaceholderTexture2D.new(), {size = Vector2(32, 16)})
	tile_set.add_physics_layer()
	tile_set.add_source(atlas, 0)
	var square: PackedVector2Array = [Vector2(-24, -24), Vector2(24, -24), Vector2(24, 24), Vector2(-24, 24)]
	var slope: PackedVector2Array = [square[0], square[1], Vector2(24, 4)]
	for kind: int in 2:
		atlas.create_tile(Vector2i(kind, 0))
		var tile: TileData = atlas.get_tile_data(Vector2i(kind, 0), 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, slope if kind else square)
	var map: TileMapLayer = _with(TileMapLayer.new(), {tile_set = tile_set})
	for i: int in 26:
		var cell: Vector2i = Vector2i(_random.randi_range(0, 12), _random.randi_range(0, 4))
		map.set_cell(cell, 0, Vector2i(i % 2, 0), _random.randi_range(0, 7) * TileSetAtlasSource.TRANSFORM_FLIP_H)
	return map


func _level_3d() -> Node:
	var level: Node3D = Node3D.new()
	var slab: Resource = _with(BoxShape3D.new(), {size = Vector3(60, 1, 60)})
	_add_solid(level, slab, Vector3(0, -0.5, 0), 0.0)
	_add_solid(level, slab, Vector3(0, 4, 0), 0.0)
	var wedge: PackedVector3Array = []
	for y: float in [-1.0, 1.0]:
		wedge.append_array([Vector3(0, y, 0), Vector3(3, y, 0), Vector3(0, y, 2)])
	var shapes: Array[Resource] = [
		_with(BoxShape3D.new(), {size = Vector3(4, 2, 1)}),
		_with(SphereShape3D.new(), {radius = 1.0}),
		_with(CylinderShape3D.new(), {radius = 1.3}),
		_with(CapsuleShape3D.new(), {radius = 0.8, height = 2.0}),
		_with(ConvexPolygonShape3D.new(), {points = wedge}),
	]
	for i: int in 15:
		_add_solid(level, shapes[i % 5], Vector3(2 + 4 * (i % 5), 1, 2 + 1.1 * ((i * 7) % 15)), 0.5 * i)
	return level


## Scaled cells with a shape off their middle, turned four ways, and beside them hooks that are extruded upward.
func _gridded_3d() -> Node:
	var level: Node3D = Node3D.new()
	var library: MeshLibrary = MeshLibrary.new()
	library.create_item(0)
	library.set_item_mesh(0, BoxMesh.new())
	var plank: Resource = _with(BoxShape3D.new(), {size = Vector3(1.6, 2, 0.4)})
	library.set_item_shapes(0, [plank, Transform3D(Basis(Vector3.UP, 0.3), Vector3(0.1, 0, 0.6))])
	var grid: GridMap = _add(level, GridMap.new(), {mesh_library = library, cell_scale = 1.25})
	grid.transform = Transform3D(Basis(Vector3.UP, 0.1), Vector3(-1, 0, 1))
	for i: int in 18:
		var turn: int = grid.get_orthogonal_index_from_basis(Basis(Vector3.UP, i * PI / 2.0))
		grid.set_cell_item(Vector3i(_random.randi_range(0, 9), 0, _random.randi_range(0, 4)), 0, turn)
	var hook: PackedVector2Array = [Vector2(0, 0), Vector2(5, 0), Vector2(5, 1), Vector2(1, 1), Vector2(0, 5)]
	for i: int in 3:
		var body: Node = _add(level, StaticBody3D.new(), {position = Vector3(1 + 6.5 * i, 1, 13)})
		_add(body, CollisionPolygon3D.new(), {polygon = hook, depth = 2.0, rotation = Vector3(PI / 2.0, 0.2 * i, 0)})
	return level


## The floor has no holes, so that only the occluders can block a ray.
func _floored_2d() -> Node:
	var level: Node = _level_2d()
	var ground: NavigationPolygon = NavigationPolygon.new()
	ground.vertices = [Vector2(-400, -400), Vector2(1000, -400), Vector2(1000, 1000), Vector2(-400, 1000)]
	ground.add_polygon([0, 1, 2, 3])
	_add(level, NavigationRegion2D.new(), {navigation_polygon = ground})
	return level


## Tall pillars, and beyond the rays a ramp that reaches a height of 2 at (32, 10). Godot bakes the mesh.
func _floored_3d() -> Node:
	var level: Node3D = Node3D.new()
	var region: Node = _add(level, NavigationRegion3D.new(), {})
	_add_solid(region, _with(BoxShape3D.new(), {size = Vector3(60, 1, 60)}), Vector3(10, -0.5, 10), 0.0)
	var ramp: PackedVector3Array = []
	for z: float in [-3.0, 3.0]:
		ramp.append_array([Vector3(-5, 0, z), Vector3(0, 2, z), Vector3(5, 2, z), Vector3(5, 0, z)])
	_add_solid(region, _with(ConvexPolygonShape3D.new(), {points = ramp}), Vector3(32, 0, 10), 0.0)
	var mesh: NavigationMesh = NavigationMesh.new()
	var source: NavigationMeshSourceGeometryData3D = NavigationMeshSourceGeometryData3D.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	root.add_child(level)
	NavigationServer3D.parse_source_geometry_data(mesh, source, region)
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	root.remove_child(level)
	region.navigation_mesh = mesh
	var pillar: Resource = _with(BoxShape3D.new(), {size = Vector3(3, 10, 1)})
	for i: int in 15:
		_add_solid(level, pillar, Vector3(2 + 4 * (i % 5), 3, 2 + 1.1 * ((i * 7) % 15)), 0.5 * i)
	return level


func _add_solid(level: Node, shape: Resource, position: Vector3, turn: float) -> void:
	var body: Node = _add(level, StaticBody3D.new(), {position = position, rotation = Vector3(0, turn, 0)})
	_add(body, CollisionShape3D.new(), {shape = shape})


func _add(parent: Node, node: Node, properties: Dictionary) -> Node:
	parent.add_child(_with(node, properties), true)
	return node


func _with(object: Object, properties: Dictionary) -> Variant:
	for key: StringName in properties:
		object.set(key, properties[key])
	return object
