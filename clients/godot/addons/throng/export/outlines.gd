@tool
extends RefCounted
## The polygons that 2D collision shapes and tiles cover, in their own coordinates.

const _CIRCLE_SIDES: int = 16
## In pixels. A wall needs some thickness, which a segment lacks.
const _SEGMENT_WIDTH: float = 1.0


## Empty for a shape with no outline, such as a world boundary.
static func of_shape(shape: Shape2D) -> Array[PackedVector2Array]:
	if shape is RectangleShape2D:
		return [_corners(shape.get_rect())]
	if shape is CircleShape2D:
		return [_rounded(shape.radius, 0.0)]
	if shape is CapsuleShape2D:
		return [_rounded(shape.radius, shape.height / 2.0 - shape.radius)]
	if shape is ConvexPolygonShape2D:
		return [shape.points]
	if shape is SegmentShape2D:
		return _thickened([shape.a, shape.b])
	if shape is ConcavePolygonShape2D:
		return _thickened(shape.segments)
	return []


static func of_polygon(node: CollisionPolygon2D) -> Array[PackedVector2Array]:
	if node.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
		return [node.polygon]
	var ends: PackedVector2Array = []
	for i: int in node.polygon.size():
		ends.append_array([node.polygon[i - 1], node.polygon[i]])
	return _thickened(ends)


## Tiles that are solid all over are merged into rectangles, since a world holds only so many points.
static func of_tiles(map: TileMapLayer, mask: int) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	var solid: Dictionary[Vector2i, bool] = {}
	var size: Vector2 = map.tile_set.tile_size
	for cell: Vector2i in map.get_used_cells():
		for polygon: PackedVector2Array in _of_cell(map, cell, mask):
			if map.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE and _fills(polygon, size):
				solid[cell] = true
			else:
				outlines.append(Transform2D(0.0, map.map_to_local(cell)) * polygon)
	var cells: Array[Vector2i] = solid.keys()
	cells.sort()
	for cell: Vector2i in cells:
		if solid.has(cell):
			outlines.append(_corners(Rect2(Vector2(cell) * size, Vector2(_take_block(solid, cell)) * size)))
	return outlines


static func _of_cell(map: TileMapLayer, cell: Vector2i, mask: int) -> Array[PackedVector2Array]:
	var polygons: Array[PackedVector2Array] = []
	var tile: TileData = map.get_cell_tile_data(cell)
	var turn: Transform2D = Transform2D.IDENTITY
	if map.is_cell_transposed(cell):
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	turn = turn.scaled(Vector2(-1 if map.is_cell_flipped_h(cell) else 1, -1 if map.is_cell_flipped_v(cell) else 1))
	for layer: int in map.tile_set.get_physics_layers_count():
		if tile and map.tile_set.get_physics_layer_collision_layer(layer) & mask:
			for i: int in tile.get_collision_polygons_count(layer):
				polygons.append(turn * tile.get_collision_polygon_points(layer, i))
	return polygons


static func _fills(polygon: PackedVector2Array, size: Vector2) -> bool:
	var corners: Array = Array(_corners(Rect2(-size / 2.0, size)))
	return polygon.size() == 4 and corners.all(func(corner: Vector2) -> bool: return polygon.has(corner))


## Removes the block that grows down from the corner and then right, and gives its size in cells.
static func _take_block(solid: Dictionary[Vector2i, bool], corner: Vector2i) -> Vector2i:
	var size: Vector2i = Vector2i(1, 1)
	while solid.has(corner + Vector2i(0, size.y)):
		size.y += 1
	while range(size.y).all(func(y: int) -> bool: return solid.has(corner + Vector2i(size.x, y))):
		size.x += 1
	for x: int in size.x:
		for y: int in size.y:
			solid.erase(corner + Vector2i(x, y))
	return size


static func _corners(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]


## The sides touch the circle from outside, so the polygon blocks all that the shape does.
static func _rounded(radius: float, half_straight: float) -> PackedVector2Array:
	var points: PackedVector2Array = []
	for i: int in _CIRCLE_SIDES:
		var point: Vector2 = Vector2.from_angle(TAU * (i + 0.5) / _CIRCLE_SIDES) * radius / cos(PI / _CIRCLE_SIDES)
		points.append(point + Vector2(0.0, signf(point.y) * half_straight))
	return points


static func _thickened(ends: PackedVector2Array) -> Array[PackedVector2Array]:
	var strips: Array[PackedVector2Array] = []
	for i: int in range(0, ends.size() - 1, 2):
		var along: Vector2 = ends[i].direction_to(ends[i + 1]) * _SEGMENT_WIDTH / 2.0
		var side: Vector2 = along.orthogonal()
		var from: Vector2 = ends[i] - along
		var to: Vector2 = ends[i + 1] + along
		if along != Vector2.ZERO:
			strips.append(PackedVector2Array([from - side, to - side, to + side, from + side]))
	return strips
