extends Node
## Makes this scene a world on the server, and opens it. A game would export its levels once, into config/worlds.

const WorldExport := preload("res://addons/throng/export/world_export.gd")

@export_file("*.tscn") var other_arena: String

@onready var _world: ThrongWorld = $ThrongWorld
@onready var _puppet: ThrongPuppet = $Player/ThrongPuppet
@onready var _status: Label = $Status


func _ready() -> void:
	if OS.has_environment("THRONG_URL"):
		_world.url = OS.get_environment("THRONG_URL")
		_world.token = OS.get_environment("THRONG_TOKEN")
	_world.failed.connect(_say)
	_world.interrupted.connect(_say)
	_world.opened.connect(_say.bind("Arrows move, Space strikes, Tab switches between 2D and 3D"))
	_puppet.died.connect(_puppet.revive.unbind(1))
	await _create_world()
	_world.open()


func _process(_delta: float) -> void:
	if _puppet.agent:
		$Health.value = _puppet.agent.hp


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file(other_arena)
	elif event.is_action_pressed(&"ui_accept") and _puppet.agent:
		var center: Variant = $Player.global_position
		_world.send([{op = "area_damage", amount = 35, center = center, radius = 3, source = _puppet.agent_id}])


## The last run's world gives way, so that edits to the scene show. Opening reports whatever goes wrong here.
func _create_world() -> void:
	var http: HTTPRequest = HTTPRequest.new()
	add_child(http)
	var headers: PackedStringArray = ["Authorization: Bearer " + _world.token] if _world.token else []
	var worlds: String = _world.url.trim_suffix("/") + "/api/v1/worlds"
	if http.request(worlds + "/" + _world.world, headers, HTTPClient.METHOD_DELETE) == OK:
		await http.request_completed
		http.request(worlds, headers, HTTPClient.METHOD_POST, WorldExport.new(self, name).text())
		var answer: Array = await http.request_completed
		if answer[1] >= 400:
			push_error(answer[3].get_string_from_utf8())


func _say(text: String) -> void:
	_status.text = text
