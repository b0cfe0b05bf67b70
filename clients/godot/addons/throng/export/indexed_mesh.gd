@tool
extends RefCounted
## Faces that share their vertices, so that meshes which meet are joined.

## Each is [x, y, z] on Throng's axes.
var vertices: Array[Array] = []
var faces: Array[Array] = []

var _indices: Dictionary[Array, int] = {}


## A face that rounding has flattened is left out.
func add_face(corners: PackedVector3Array) -> void:
	var face: Array[int] = []
	for corner: Vector3 in corners:
		var vertex: Array = [rounded(corner.x), rounded(corner.z), rounded(corner.y)]
		if not _indices.has(vertex):
			_indices[vertex] = vertices.size()
			vertices.append(vertex)
		if not face.has(_indices[vertex]):
			face.append(_indices[vertex])
	if face.size() >= 3:
		faces.append(face)


func add_triangles(points: PackedVector3Array) -> void:
	for i: int in range(0, points.size(), 3):
		add_face(points.slice(i, i + 3))


static func rounded(length: float) -> float:
	return roundi(length * 1000.0) / 1000.0
