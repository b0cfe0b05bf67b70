@tool
extends RefCounted
## Finds what a scene holds for a level, in world units on Godot's 3D axes. The scene need not be in a tree.

const IndexedMesh := preload("indexed_mesh.gd")
const Outlines := preload("outlines.gd")
const RegionGaps := preload("region_gaps.gd")
const Solids := preload("solids.gd")

var walls: Array[Shape] = []
var obstacles: Array[Shape] = []
var regions: Array[Shape] = []
var links: Array[Spot] = []
var spawns: Array[Spot] = []
var navmesh: IndexedMesh = IndexedMesh.new()
var warnings: PackedStringArray = []

var _root: Node
var _space: ThrongSpace
var _mask: int
var _gaps: RegionGaps = RegionGaps.new()
## The scenes that tiles stand for, which exist only while these parts do.
var _tiles: Array[Node] = []


class Shape:
	var node: Node
	var outline: PackedVector3Array
	## Empty in 2D.
	var triangles: PackedVector3Array
	var is_concave: bool = false


class Spot:
	var node: Node
	var place: Vector3
	## A link's other end.
	var end: Vector3
	var facing: float


## [param mask] holds the collision layers that block agents.
func _init(root: Node, space: ThrongSpace, mask: int) -> void:
	_root = root
	_space = space
	_mask = mask
	_visit(root, Transform2D.IDENTITY, Transform3D.IDENTITY)
	for filler: PackedVector3Array in _gaps.fillers:
		navmesh.add_face(filler)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for tile: Node in _tiles:
			tile.free()


func warn(node: Node, problem: String) -> void:
	var path: String = str(_root.get_path_to(node)) if _root.is_ancestor_of(node) else str(node.name)
	warnings.append("%s: %s" % [path, problem])


func _visit(node: Node, flat: Transform2D, solid: Transform3D) -> void:
	if node.is_in_group(&"throng_ignore"):
		return
	flat = (Transform2D.IDENTITY if node.top_level else flat) * node.transform if node is Node2D else Transform2D()
	solid = (Transform3D.IDENTITY if node.top_level else solid) * node.transform if node is Node3D else Transform3D()
	if node is Node2D:
		_read_2d(node, flat)
	elif node is Node3D:
		_read_3d(node, solid)
	for child: Node in node.get_children():
		_visit(child, flat, solid)


func _read_2d(node: Node2D, at: Transform2D) -> void:
	if node is CollisionShape2D and node.shape and _counts(node):
		var outlines: Array[PackedVector2Array] = Outlines.of_shape(node.shape)
		if outlines.is_empty():
			warn(node, "a %s is not exported" % node.shape.get_class())
		_add_outlines(node.get_parent(), outlines, at)
	elif node is CollisionPolygon2D and _counts(node):
		_add_outlines(node.get_parent(), Outlines.of_polygon(node), at)
	elif node is TileMapLayer and node.enabled and node.collision_enabled and node.tile_set:
		_add_outlines(node, Outlines.of_tiles(node, _mask), at)
		_visit_scene_tiles(node, at)
	elif node is NavigationRegion2D and node.enabled and node.navigation_polygon:
		_add_floor(node, node.navigation_polygon, _lifted(at * node.navigation_polygon.get_vertices()))
	elif node is NavigationLink2D:
		_add_spot(links, node, _lifted([at * node.start_position, at * node.end_position]), 0.0)
	elif node is Marker2D and node.has_meta(&"archetype"):
		_add_spot(spawns, node, _lifted([at.origin]), at.x.angle())
	elif node.is_class("TileMap"):
		warn(node, "a TileMap is not exported: extract its layers as TileMapLayer nodes")


func _read_3d(node: Node3D, at: Transform3D) -> void:
	if node is CollisionShape3D and node.shape and _counts(node):
		_add_shape_3d(node.get_parent(), node.shape, at)
	elif node is CollisionPolygon3D and _counts(node):
		for triangles: PackedVector3Array in Solids.of_polygon(node):
			_add_solid(node.get_parent(), at * triangles, false)
	elif node.is_class("GridMap") and node.mesh_library and node.collision_layer & _mask:
		_read_grid(node, at)
	elif node is NavigationRegion3D and node.enabled and node.navigation_mesh:
		_add_floor(node, node.navigation_mesh, at * node.navigation_mesh.get_vertices())
	elif node is NavigationLink3D:
		_add_spot(links, node, [at * node.start_position, at * node.end_position], 0.0)
	elif node is Marker3D and node.has_meta(&"archetype"):
		var front: Vector3 = at.basis.z * (1.0 if _space.facing == ThrongSpace.Facing.ROTATE_MODEL_FRONT else -1.0)
		_add_spot(spawns, node, [at.origin], atan2(front.z, front.x))
	elif node.is_class("CSGShape3D") and node.use_collision:
		warn(node, "CSG is not exported: bake its collision shape, and put that under a StaticBody3D")


func _visit_scene_tiles(map: TileMapLayer, at: Transform2D) -> void:
	for cell: Vector2i in map.get_used_cells():
		var source: TileSetSource = map.tile_set.get_source(map.get_cell_source_id(cell))
		if source is TileSetScenesCollectionSource:
			var tile: Node = source.get_scene_tile_scene(map.get_cell_alternative_tile(cell)).instantiate()
			_visit(tile, at.translated_local(map.map_to_local(cell)), Transform3D.IDENTITY)
			_tiles.append(tile)


func _read_grid(grid: Node3D, at: Transform3D) -> void:
	for cell: Vector3i in grid.get_used_cells():
		var basis: Basis = grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		# Shapes and their transforms alternate.
		var shapes: Array = grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
		for i: int in range(0, shapes.size(), 2):
			_add_shape_3d(grid, shapes[i], at * Transform3D(basis, grid.map_to_local(cell)) * shapes[i + 1])


## An obstacle counts even while its shape is disabled, since it may close later.
func _counts(shape: Node) -> bool:
	var body: Node = shape.get_parent()
	if body == null or body.is_in_group(&"throng_obstacle") or body.is_in_group(&"throng_region"):
		return body != null
	return (body is StaticBody2D or body is StaticBody3D) and not shape.disabled and body.collision_layer & _mask != 0


func _add_outlines(body: Node, outlines: Array[PackedVector2Array], at: Transform2D) -> void:
	for outline: PackedVector2Array in outlines:
		if outline.size() >= 3:
			_new_shape(body).outline = _lifted(at * outline)


func _add_shape_3d(body: Node, shape: Shape3D, at: Transform3D) -> void:
	var triangles: PackedVector3Array = Solids.of_shape(shape)
	if triangles.is_empty():
		warn(body, "a %s is not exported" % shape.get_class())
	else:
		_add_solid(body, at * triangles, shape is ConcavePolygonShape3D)


func _add_solid(body: Node, triangles: PackedVector3Array, is_concave: bool) -> void:
	var shape: Shape = _new_shape(body)
	shape.outline = Solids.footprint(triangles)
	shape.triangles = triangles
	shape.is_concave = is_concave


func _new_shape(body: Node) -> Shape:
	var shape: Shape = Shape.new()
	shape.node = body
	if body.is_in_group(&"throng_obstacle"):
		obstacles.append(shape)
	elif body.is_in_group(&"throng_region"):
		regions.append(shape)
	else:
		walls.append(shape)
	return shape


func _add_floor(node: Node, mesh: Resource, vertices: PackedVector3Array) -> void:
	if mesh.get_polygon_count() == 0:
		warn(node, "it has no polygons: bake it")
	var polygons: Array[PackedVector3Array] = []
	for i: int in mesh.get_polygon_count():
		var corners: PackedVector3Array = []
		for index: int in mesh.get_polygon(i):
			corners.append(vertices[index])
		navmesh.add_face(corners)
		polygons.append(corners)
	var kind: String = "2d" if node is Node2D else "3d"
	if node.use_edge_connections and ProjectSettings.get_setting("navigation/%s/use_edge_connections" % kind):
		var margin: float = ProjectSettings.get_setting("navigation/%s/default_edge_connection_margin" % kind)
		_gaps.add_region(polygons, margin / _space.pixels_per_unit if node is Node2D else margin)


func _add_spot(spots: Array[Spot], node: Node, places: PackedVector3Array, facing: float) -> void:
	var spot: Spot = Spot.new()
	spot.node = node
	spot.place = places[0]
	spot.end = places[-1]
	spot.facing = facing
	spots.append(spot)


func _lifted(pixels: PackedVector2Array) -> PackedVector3Array:
	var places: PackedVector3Array = []
	for pixel: Vector2 in pixels:
		places.append(Vector3(pixel.x, 0.0, pixel.y) / _space.pixels_per_unit)
	return places
