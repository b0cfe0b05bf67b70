extends SceneTree
## Compiles every script of the project with Godot's usual warnings, and untyped declarations, as errors.

const _PREFIX: String = "debug/gdscript/warnings/"
const _WARN: int = 1
const _ERROR: int = 2


func _initialize() -> void:
	for setting: Dictionary in ProjectSettings.get_property_list():
		if setting.name.begins_with(_PREFIX) and is_same(ProjectSettings.get_setting(setting.name), _WARN):
			ProjectSettings.set_setting(setting.name, _ERROR)
	ProjectSettings.set_setting(_PREFIX + "untyped_declaration", _ERROR)
	# The default rule excuses addons.
	ProjectSettings.set_setting(_PREFIX + "directory_rules", {})
	await process_frame
	await process_frame
	_compile("res://")
	quit()


func _compile(folder: String) -> void:
	for file: String in DirAccess.get_files_at(folder):
		var path: String = folder.path_join(file)
		if file.ends_with(".gd") and path != get_script().resource_path:
			var script: GDScript = load(path)
			print("%s %s" % ["compiled" if script and script.reload(true) == OK else "refused", path])
	for inner: String in DirAccess.get_directories_at(folder):
		_compile(folder.path_join(inner))
