extends SceneTree
## Plays a clip of one second on Godot's own AnimationPlayer, and prints its time and the keys fired after each tick.
## Each argument is a case: "mode,rate,ticks,speed,tick of a second play,its speed". The clip's key is at 0.5 s.

const _MODES: Dictionary[String, Animation.LoopMode] = {
	"once": Animation.LOOP_NONE, "loop": Animation.LOOP_LINEAR, "ping_pong": Animation.LOOP_PINGPONG
}


class Model:
	extends Node

	var keys: int = 0

	func note() -> void:
		keys += 1


func _initialize() -> void:
	await process_frame
	for case: String in OS.get_cmdline_user_args():
		_play(case.split(","))
	quit()


func _play(case: PackedStringArray) -> void:
	var model: Model = Model.new()
	var player: AnimationPlayer = _player(_MODES[case[0]])
	model.add_child(player)
	root.add_child(model)
	var speed: float = case[3].to_float()
	player.play(&"Clip", -1.0, speed, speed < 0.0)
	player.advance(0.0)
	for tick: int in range(1, case[2].to_int() + 1):
		player.advance(1.0 / case[1].to_float())
		if tick == case[4].to_int():
			speed = case[5].to_float()
			player.play(&"Clip", -1.0, speed, speed < 0.0)
		print("%s %f %d" % [",".join(case), player.current_animation_position, model.keys])
	model.free()


func _player(mode: Animation.LoopMode) -> AnimationPlayer:
	var clip: Animation = Animation.new()
	clip.length = 1.0
	clip.loop_mode = mode
	var calls: int = clip.add_track(Animation.TYPE_METHOD)
	clip.track_set_path(calls, ^".")
	clip.track_insert_key(calls, 0.5, {method = &"note", args = []})
	var library: AnimationLibrary = AnimationLibrary.new()
	library.add_animation(&"Clip", clip)
	var player: AnimationPlayer = AnimationPlayer.new()
	player.add_animation_library(&"", library)
	player.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	return player
