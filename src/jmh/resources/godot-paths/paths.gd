# Times Godot's own path search. Takes a NavigationMesh, a CSV of routes and a number of rounds.
# Prints the microseconds a path in the quickest round.
extends SceneTree


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var map: RID = NavigationServer3D.map_create()
	NavigationServer3D.map_set_active(map, true)
	var region: RID = NavigationServer3D.region_create()
	NavigationServer3D.region_set_navigation_mesh(region, load(arguments[0]) as NavigationMesh)
	NavigationServer3D.region_set_map(region, map)
	var ends: PackedVector3Array = []
	for row: String in FileAccess.get_file_as_string(arguments[1]).strip_edges().split("\n").slice(1):
		var cells: PackedFloat64Array = row.split_floats(",")
		ends.append(Vector3(cells[0], cells[1], cells[2]))
		ends.append(Vector3(cells[3], cells[4], cells[5]))
	while NavigationServer3D.map_get_iteration_id(map) == 0 or not NavigationServer3D.map_get_closest_point_owner(map, ends[0]).is_valid():
		await physics_frame
	var quickest: float = INF
	for _round: int in arguments[2].to_int():
		var start: int = Time.get_ticks_usec()
		for i: int in range(0, ends.size(), 2):
			NavigationServer3D.map_get_path(map, ends[i], ends[i + 1], true)
		quickest = minf(quickest, 2.0 * (Time.get_ticks_usec() - start) / ends.size())
	print("micros ", quickest)
	NavigationServer3D.free_rid(region)
	NavigationServer3D.free_rid(map)
	quit()
