@tool
extends RefCounted
## Godot lets agents cross between regions whose rims run within a margin of each other. This fills those gaps.

## A world joins places that are nearer than this by itself.
const _TOUCHING: float = 0.01

## A polygon for each gap between the regions added so far.
var fillers: Array[PackedVector3Array] = []

var _regions: Array[Region] = []


class Region:
	## Each is the two ends of an edge that only one polygon has, ordered so that [method _beyond] is off the floor.
	var rims: Array[PackedVector3Array] = []
	var box: AABB


func add_region(polygons: Array[PackedVector3Array], margin: float) -> void:
	var region: Region = Region.new()
	region.rims = _rims_of(polygons)
	if region.rims.is_empty():
		return
	region.box = _box_of(region.rims[0])
	for rim: PackedVector3Array in region.rims:
		region.box = region.box.merge(_box_of(rim))
	for earlier: Region in _regions:
		if earlier.box.grow(margin).intersects(region.box):
			var facing: Array[PackedVector3Array] = _rims_within(region, earlier.box.grow(margin))
			for near: PackedVector3Array in _rims_within(earlier, region.box.grow(margin)):
				for far: PackedVector3Array in facing:
					_fill(near, far, margin)
	_regions.append(region)


func _fill(near: PackedVector3Array, far: PackedVector3Array, margin: float) -> void:
	# Rims that face each other run in opposite directions.
	var length: float = _along(near, near[1])
	var far_start: float = _along(near, far[0])
	var far_end: float = _along(near, far[1])
	var ends: Array[float] = [maxf(0.0, far_end), minf(length, far_start)]
	if ends[1] - ends[0] <= 2.0 * _TOUCHING:
		return
	var corners: PackedVector3Array = []
	for along: float in ends:
		var here: Vector3 = near[0].lerp(near[1], along / length)
		var there: Vector3 = far[0].lerp(far[1], (far_start - along) / (far_start - far_end))
		if here.distance_to(there) > margin or _beyond(near, there) < -_TOUCHING:
			return
		corners.insert(0, here)
		if _beyond(near, there) > _TOUCHING:
			corners.append(there)
	if corners.size() > 2:
		fillers.append(corners)


static func _rims_of(polygons: Array[PackedVector3Array]) -> Array[PackedVector3Array]:
	var rims: Dictionary[PackedVector3Array, bool] = {}
	for polygon: PackedVector3Array in polygons:
		var area: float = 0.0
		for i: int in polygon.size():
			area += _flat(polygon[i - 1] - polygon[0]).cross(_flat(polygon[i] - polygon[0]))
		for i: int in polygon.size():
			var from: Vector3 = polygon[i - 1 if area > 0.0 else i]
			var to: Vector3 = polygon[i if area > 0.0 else i - 1]
			if not rims.erase(PackedVector3Array([to, from])):
				rims[PackedVector3Array([from, to])] = true
	return rims.keys()


static func _rims_within(region: Region, box: AABB) -> Array[PackedVector3Array]:
	return region.rims.filter(func(rim: PackedVector3Array) -> bool: return box.intersects(_box_of(rim)))


static func _box_of(rim: PackedVector3Array) -> AABB:
	return AABB(rim[0], Vector3.ZERO).expand(rim[1]).grow(_TOUCHING)


static func _along(rim: PackedVector3Array, point: Vector3) -> float:
	return _flat(point - rim[0]).dot(_flat(rim[1] - rim[0]).normalized())


static func _beyond(rim: PackedVector3Array, point: Vector3) -> float:
	return _flat(point - rim[0]).cross(_flat(rim[1] - rim[0]).normalized())


static func _flat(point: Vector3) -> Vector2:
	return Vector2(point.x, point.z)
