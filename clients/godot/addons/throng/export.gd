extends SceneTree
## Runs the editor's exports from the command line. It ends with status 1 if one fails.

const Exports := preload("export/exports.gd")

const _USAGE: String = "usage: godot --headless --script addons/throng/export.gd -- world|clips SCENE FILE"


func _initialize() -> void:
	var problem: String = _run(OS.get_cmdline_user_args())
	if problem:
		printerr("Throng: " + problem)
	quit(1 if problem else 0)


func _run(arguments: PackedStringArray) -> String:
	if arguments.size() != 3 or arguments[0] not in ["world", "clips"]:
		return _USAGE
	var scene: PackedScene = load(arguments[1]) as PackedScene if ResourceLoader.exists(arguments[1]) else null
	if scene == null:
		return "there is no scene at %s" % arguments[1]
	var node: Node = scene.instantiate()
	var problem: String = (Exports.world if arguments[0] == "world" else Exports.clips).call(node, arguments[2])
	node.free()
	return problem
