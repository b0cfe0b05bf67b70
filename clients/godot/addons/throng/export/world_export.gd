@tool
extends RefCounted
## Writes a scene as a world's document. With a navigation region it has a navmesh, and without one it has walls.

const IndexedMesh := preload("indexed_mesh.gd")
const SceneParts := preload("scene_parts.gd")
const Solids := preload("solids.gd")

## The metadata that is copied from each kind of node.
const _SPAWN_KEYS: Array[String] = ["archetype", "count", "spread", "team", "hp", "max_hp", "invulnerable", "blackboard"]
const _OBSTACLE_KEYS: Array[String] = ["enabled", "blocks"]
const _REGION_KEYS: Array[String] = ["speed_scale", "cost", "events"]
const _LINK_KEYS: Array[String] = ["duration", "action", "cost"]
const _SAMPLE_WORLD: String = "demo"
const _ALL_LAYERS: int = 0xFFFFFFFF

var document: Dictionary = {}
var warnings: PackedStringArray:
	get:
		return _parts.warnings

var _space: ThrongSpace = ThrongSpace.new()
var _parts: SceneParts
var _names: Dictionary[String, bool] = {}


## The scene's [ThrongWorld] gives the scale, and the name unless that is the sample world's. Else it is [param name].
func _init(root: Node, name: String) -> void:
	var watcher: ThrongWorld = null
	for node: Node in [root] + root.find_children("*", "", true, false):
		if node is ThrongWorld:
			watcher = node
			_space.pixels_per_unit = node.pixels_per_unit
			_space.facing = node.facing
			break
	_parts = SceneParts.new(root, _space, root.get_meta(&"throng_collision_mask", _ALL_LAYERS))
	_space.has_heights = not _parts.navmesh.faces.is_empty()

	var watched: String = watcher.world.strip_edges() if watcher else ""
	# A second file that defined the sample world would keep the server from starting.
	document.name = _plain(name if watched in ["", _SAMPLE_WORLD] else watched)
	document.merge(_space.write(root.get_meta(&"throng_world", {})), true)
	if watcher and watched != document.name:
		_parts.warn(watcher, "the world is exported as '%s': set World to that name" % document.name)
	if _space.has_heights:
		document.navmesh = _navmesh()
	else:
		_put("walls", _parts.walls.filter(_is_flat_wall).map(_points))
	_put("obstacles", _parts.obstacles.map(_area.bind(_OBSTACLE_KEYS)))
	_put("regions", _parts.regions.map(_area.bind(_REGION_KEYS)))
	_put("links", _parts.links.map(_link))
	_put("spawns", _parts.spawns.map(_spawn))


## JSON with a line for each wall or spawn, so that it compares well in version control.
func text() -> String:
	return _lines(document, "") + "\n"


func _put(key: String, items: Array) -> void:
	if not items.is_empty():
		document[key] = document.get(key, []) + items


func _navmesh() -> Dictionary:
	var navmesh: Dictionary = {vertices = _parts.navmesh.vertices, polygons = _parts.navmesh.faces}
	var occluders: IndexedMesh = IndexedMesh.new()
	for wall: SceneParts.Shape in _parts.walls:
		occluders.add_triangles(wall.triangles if wall.triangles else Solids.sides_of(wall.outline))
	if not occluders.faces.is_empty():
		navmesh.occluders = {vertices = occluders.vertices, triangles = occluders.faces}
	return navmesh


func _is_flat_wall(wall: SceneParts.Shape) -> bool:
	if wall.triangles and not Solids.is_in_the_way(wall.triangles):
		return false
	if wall.is_concave:
		_parts.warn(wall.node, "a concave shape is exported only with a baked NavigationRegion3D")
	return not wall.is_concave and wall.outline.size() >= 3


func _area(shape: SceneParts.Shape, keys: Array[String]) -> Dictionary:
	var area: Dictionary = {name = _name_of(shape.node), points = _points(shape)}
	if _space.has_heights and shape.triangles:
		area.height = IndexedMesh.rounded(Solids.box_of(shape.triangles).size.y)
	return area.merged(_metadata(shape.node, keys))


func _link(spot: SceneParts.Spot) -> Dictionary:
	var link: Dictionary = {name = _name_of(spot.node), from = _point(spot.place), to = _point(spot.end)}
	link.two_way = spot.node.bidirectional
	link.enabled = spot.node.enabled
	link.merge(_metadata(spot.node, _LINK_KEYS))
	# A path pays what it does in Godot, unless the link's only cost is its duration.
	var is_timed: bool = link.has("duration") and spot.node.enter_cost == 0.0 and spot.node.travel_cost == 1.0
	if not link.has("cost") and not is_timed:
		var entering: float = spot.node.enter_cost / (_space.pixels_per_unit if spot.node is Node2D else 1.0)
		link.cost = IndexedMesh.rounded(entering + spot.node.travel_cost * spot.place.distance_to(spot.end))
	return link


func _spawn(spot: SceneParts.Spot) -> Dictionary:
	var place: Dictionary = {position = _point(spot.place), facing = IndexedMesh.rounded(spot.facing)}
	return _metadata(spot.node, _SPAWN_KEYS).merged(place)


func _metadata(node: Node, keys: Array[String]) -> Dictionary:
	var values: Dictionary = {}
	for key: String in keys:
		if node.has_meta(key):
			var value: Variant = node.get_meta(key)
			values[key] = Array(value) if value is PackedStringArray else _space.write(value)
	return values


func _points(shape: SceneParts.Shape) -> Array:
	return Array(shape.outline).map(_point)


func _point(place: Vector3) -> Dictionary:
	var point: Dictionary = _space.write(place)
	for axis: String in point:
		point[axis] = IndexedMesh.rounded(point[axis])
	return point


## No two obstacles, regions or links share a name, and each has one polygon.
func _name_of(node: Node) -> String:
	var name: String = _plain(node.name)
	var copies: int = 1
	while _names.has(name):
		copies += 1
		name = "%s_%d" % [_plain(node.name).left(58), copies]
	if name != node.name:
		_parts.warn(node, "it is exported as '%s'" % name)
	_names[name] = true
	return name


static func _plain(name: String) -> String:
	return RegEx.create_from_string("[^A-Za-z0-9_-]").sub(name, "_", true).left(64)


static func _lines(value: Variant, indent: String) -> String:
	var inner: String = indent + "  "
	var lines: PackedStringArray = []
	if value is Dictionary and value:
		for key: String in value:
			lines.append("%s%s: %s" % [inner, JSON.stringify(key), _lines(value[key], inner)])
		return "{\n%s\n%s}" % [",\n".join(lines), indent]
	if value is Array and value:
		for item: Variant in value:
			lines.append(inner + JSON.stringify(item, "", false))
		return "[\n%s\n%s]" % [",\n".join(lines), indent]
	return JSON.stringify(value)
