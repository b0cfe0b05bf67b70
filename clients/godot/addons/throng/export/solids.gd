@tool
extends RefCounted
## The triangles of 3D collision shapes, three points each, and the ground that they stand on.

## In a flat world, only what reaches between these heights is a wall. That leaves out floors and ceilings.
const _LOWEST: float = 0.25
const _HIGHEST: float = 2.0


## Empty for a shape that has none to give, such as a height map or a world boundary.
static func of_shape(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return shape.get_faces()
	if shape is HeightMapShape3D or shape is WorldBoundaryShape3D or shape is SeparationRayShape3D:
		return []
	return shape.get_debug_mesh().get_faces()


## The convex pieces of a polygon that is extruded along z.
static func of_polygon(node: CollisionPolygon3D) -> Array[PackedVector3Array]:
	var solids: Array[PackedVector3Array] = []
	for piece: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(node.polygon):
		var points: PackedVector3Array = []
		for point: Vector2 in piece:
			points.append(Vector3(point.x, point.y, -node.depth / 2.0))
			points.append(Vector3(point.x, point.y, node.depth / 2.0))
		var prism: ConvexPolygonShape3D = ConvexPolygonShape3D.new()
		prism.points = points
		solids.append(of_shape(prism))
	return solids


## The upright sides of a 2D wall, high enough for any eye.
static func sides_of(outline: PackedVector3Array) -> PackedVector3Array:
	var triangles: PackedVector3Array = []
	var up: Vector3 = Vector3.UP * 100.0
	for i: int in outline.size():
		var a: Vector3 = outline[i - 1] + Vector3.DOWN
		var b: Vector3 = outline[i] + Vector3.DOWN
		triangles.append_array([a, b, b + up, a, b + up, a + up])
	return triangles


static func box_of(points: PackedVector3Array) -> AABB:
	var box: AABB = AABB(points[0], Vector3.ZERO)
	for point: Vector3 in points:
		box = box.expand(point)
	return box


static func is_in_the_way(solid: PackedVector3Array) -> bool:
	var box: AABB = box_of(solid)
	return box.end.y > _LOWEST and box.position.y < _HIGHEST


## Its convex outline from above, at the height of its lowest point.
static func footprint(solid: PackedVector3Array) -> PackedVector3Array:
	var flat: PackedVector2Array = []
	for point: Vector3 in solid:
		flat.append(Vector2(point.x, point.z).snappedf(0.001))
	var bottom: float = box_of(solid).position.y
	var outline: PackedVector3Array = []
	for point: Vector2 in Geometry2D.convex_hull(flat).slice(1):
		outline.append(Vector3(point.x, bottom, point.y))
	return outline
