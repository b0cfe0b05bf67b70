extends "suite.gd"
## The pose that a real AnimationPlayer gives. In Ramp, x is the clip's time; in Still it is 100.

const Animator := preload("res://addons/throng/scene/animator.gd")
const _TICK_RATE: float = 20.0


class Model:
	extends Node2D

	var keys: Array[String] = []
	var animator: Animator
	var tick: float = 0.0

	func note(key: String) -> void:
		keys.append(key)

	## Draws every half tick up to that one.
	func run(layers: Array[ThrongLayer], last_tick: float) -> void:
		while tick < last_tick:
			tick += 0.5
			show_now(layers, 0.5 / _TICK_RATE)

	func show_now(layers: Array[ThrongLayer], seconds: float = 0.0) -> void:
		for layer: ThrongLayer in layers:
			layer.seek(tick)
		animator.show(layers, seconds)


func test_every_mode_shows_its_frame_whether_or_not_the_clip_loops_in_godot() -> void:
	for loop_mode: Animation.LoopMode in [Animation.LOOP_NONE, Animation.LOOP_LINEAR, Animation.LOOP_PINGPONG]:
		for mode: String in ["once", "loop", "ping_pong"]:
			for span: Vector2 in [Vector2(0, 10), Vector2(10, 0), Vector2(2, 7)]:
				var model: Model = _model(loop_mode)
				var layer: ThrongLayer = _layer({mode = mode, frame = span.x, start = span.x, end = span.y, speed = 1.3})
				for half: int in range(1, 120):
					model.run([layer], half / 2.0)
					near(model.position.x, layer.frame / 10.0)


func test_a_blend_has_the_servers_weight_at_any_speed() -> void:
	for speed: float in [0.0, 0.5, 2.0]:
		var model: Model = _model()
		var still: ThrongLayer = _still()
		model.run([still], 4.0)
		var ramp: ThrongLayer = _layer({weight = 0.0, blend_in = 4.0, speed = speed}, 4)
		for tick: int in range(5, 15):
			model.run([still, ramp], tick)
			near(model.position.x, lerpf(100.0, ramp.frame / 10.0, ramp.weight), 0.01)


func test_a_late_joiner_starts_in_the_middle_of_a_blend_and_fires_no_old_key() -> void:
	var model: Model = _model()
	model.show_now([_still(), _layer({frame = 6.0, weight = 0.75, blend_in = 8.0})])
	near(model.position.x, lerpf(100.0, 0.6, 0.75), 0.01)
	var other: Model = _model()
	other.run([_layer({frame = 6.0})], 20.0)
	near(other.position.x, 1.0)
	same(model.keys + other.keys, [])


func test_a_watched_clip_fires_each_key_once_a_lap() -> void:
	for loop_mode: Animation.LoopMode in [Animation.LOOP_NONE, Animation.LOOP_LINEAR]:
		var model: Model = _model(loop_mode)
		model.run([_still()], 2.0)
		model.run([_layer({mode = "loop", speed = 1.1}, 2)], 36.0)
		same(model.keys, ["start", "middle", "start", "middle"])


func test_a_new_speed_or_direction_goes_on_and_fires_no_key_that_it_does_not_cross() -> void:
	for loop_mode: Animation.LoopMode in [Animation.LOOP_NONE, Animation.LOOP_LINEAR]:
		var model: Model = _model(loop_mode)
		model.show_now([_layer({mode = "loop", frame = 1.0})])
		model.run([_layer({mode = "loop", frame = 1.0})], 2.0)
		model.run([_layer({mode = "loop", frame = 2.0, speed = 0.5}, 2)], 6.0)
		near(model.position.x, 0.3)
		# It turned between two draws, so the next one still finds it further on.
		model.run([_layer({mode = "loop", frame = 4.0, start = 10.0, end = 0.0}, 6)], 10.0)
		near(model.position.x, 0.2)
		same(model.keys, [])


func test_a_pause_holds_the_frame_and_a_restart_goes_back() -> void:
	var model: Model = _model()
	model.run([_layer({})], 6.0)
	model.run([_layer({frame = 3.0, playing = false}, 6)], 20.0)
	near(model.position.x, 0.3)
	model.run([_layer({frame = 3.0}, 20)], 24.0)
	near(model.position.x, 0.5)
	model.run([_layer({playback = 3}, 24)], 26.0)
	near(model.position.x, 0.1)


func test_the_layer_below_shows_again_when_a_clip_ends() -> void:
	var model: Model = _model()
	model.run([_still(), _layer({})], 21.0)
	near(model.position.x, 100.0)


func _still() -> ThrongLayer:
	return _layer({layer = 0, action = "Still", mode = "loop", playback = 1})


func _layer(fields: Dictionary, tick: int = 0) -> ThrongLayer:
	var usual: Dictionary = {layer = 1, action = "Ramp", frame = 0.0, start = 0.0, end = 10.0, fps = 10.0, speed = 1.0}
	usual.merge({mode = "once", blend_in = 0.0, weight = 1.0, playing = true, playback = 2})
	return ThrongLayer.new(fields.merged(usual), tick, _TICK_RATE)


func _model(loop_mode: Animation.LoopMode = Animation.LOOP_NONE) -> Model:
	var ramp: Animation = _clip(0.0, 1.0)
	ramp.loop_mode = loop_mode
	var calls: int = ramp.add_track(Animation.TYPE_METHOD)
	ramp.track_set_path(calls, ^".")
	ramp.track_insert_key(calls, 0.0, {method = &"note", args = ["start"]})
	ramp.track_insert_key(calls, 0.5, {method = &"note", args = ["middle"]})
	var library: AnimationLibrary = AnimationLibrary.new()
	library.add_animation(&"Ramp", ramp)
	library.add_animation(&"Still", _clip(100.0, 100.0))
	var player: AnimationPlayer = AnimationPlayer.new()
	player.add_animation_library(&"", library)
	player.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
	var model: Model = Model.new()
	model.add_child(player)
	model.animator = Animator.new(player)
	root.add_child(model)
	return model


func _clip(from: float, to: float) -> Animation:
	var clip: Animation = Animation.new()
	var track: int = clip.add_track(Animation.TYPE_VALUE)
	clip.track_set_path(track, ^".:position")
	clip.track_insert_key(track, 0.0, Vector2(from, 0.0))
	clip.track_insert_key(track, 1.0, Vector2(to, 0.0))
	return clip
