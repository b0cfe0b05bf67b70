extends RefCounted
## Makes an [AnimationPlayer] show an agent's layers. The player advances by game time, so that its method and audio
## tracks fire, and is put right wherever the server's playback parts from it, as at the end of a lap.

const _CLOSE_ENOUGH: float = 1e-4
## A playback that is first seen later than this was joined, not watched: its earlier keys do not fire.
const _LATE_SECONDS: float = 0.25

static var _reported: Dictionary[String, bool] = {}

var _player: AnimationPlayer
var _playback: int = -1
var _newest_playback: int = -1
var _action: StringName
var _has_shown: bool = false
## The last position that the clip can hold; negative if the player lacks it.
var _last_position: float = -1.0
var _position: float
var _weight: float
var _speed: float
var _is_forward: bool
## The direction of the layer that was last shown, which may have turned since the player began.
var _was_forward: bool


func _init(player: AnimationPlayer) -> void:
	_player = player
	_player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL


## The layer that the server calls the agent's action: the highest still playing, else the one that started last.
static func top_of(layers: Array[ThrongLayer]) -> ThrongLayer:
	var top: ThrongLayer = null
	for layer: ThrongLayer in layers:
		if top == null or layer.playing or (not top.playing and layer.playback > top.playback):
			top = layer
	return top


## [param seconds] is the game time since the last call.
func show(layers: Array[ThrongLayer], seconds: float) -> void:
	var top: ThrongLayer = top_of(layers)
	if top == null:
		_rest()
	elif top.playback != _playback or top.action != _action:
		_begin(top, layers)
	elif _last_position >= 0.0:
		_continue(top, seconds)
	_was_forward = top != null and top.end >= top.start
	_has_shown = true


func _rest() -> void:
	if _playback >= 0:
		_playback = -1
		_player.stop(true)
		if _player.has_animation(&"RESET"):
			_player.play(&"RESET", 0.0)
			_player.advance(0.0)


func _begin(top: ThrongLayer, layers: Array[ThrongLayer]) -> void:
	var is_uncovered: bool = top.playback < _newest_playback and top.weight >= 1.0
	_playback = top.playback
	_newest_playback = top.playback
	_action = top.action
	_last_position = _last_position_of(top.action)
	if _last_position < 0.0:
		return

	# An uncovered layer has no blend of its own left, so the player's blend time applies.
	var blend: float = _player.playback_default_blend_time if is_uncovered else 0.0
	# The stretch that is played through at once, to reach the weight or to fire the clip's first keys.
	var lead: float = 0.0
	if top.weight < 1.0:
		blend = top.blend_in / top.fps
		lead = top.weight * blend
		if not _has_shown:
			_lay_under(top, layers, lead)
	elif _has_shown and not is_uncovered and _lap_age(top) <= _LATE_SECONDS:
		lead = _lap_age(top)

	_position = minf(top.frame / top.fps, _last_position)
	_weight = top.weight
	var from: float = clampf(_position - lead * _velocity(top), 0.0, _last_position)
	if blend > 0.0:
		_play(top, blend)
		_player.seek(from, true, true)
	else:
		_cut_to(top, from)
	if lead > 0.0:
		_player.advance(lead)
		_player.seek(_position, true, true)


## A late joiner has not seen what the clip blends from, but the layer below tells.
func _lay_under(top: ThrongLayer, layers: Array[ThrongLayer], lead: float) -> void:
	var under: ThrongLayer = top_of(layers.filter(func(layer: ThrongLayer) -> bool: return layer != top))
	if under and _player.has_animation(under.action):
		_cut_to(under, maxf(0.0, under.frame / under.fps - lead * _velocity(under)))


func _continue(top: ThrongLayer, seconds: float) -> void:
	var target: float = minf(top.frame / top.fps, _last_position)
	if target == _position and top.weight == _weight and (seconds == 0.0 or not top.playing):
		return
	var step: float = seconds
	if top.playing and (top.speed != _speed or not _player.is_playing()) and not _begins_lap(top, target):
		_cut_to(top, _position)
	_player.speed_scale = 1.0 if (top.end >= top.start) == _is_forward else -1.0
	if _weight < 1.0:
		var blended: float = (top.weight - _weight) * top.blend_in / top.fps
		step = blended if top.weight < 1.0 else maxf(step, blended)
	elif not top.playing and _speed > 0.0:
		step = absf(target - _position) / _speed
	elif _begins_lap(top, target):
		_player.advance(absf(minf(top.end / top.fps, _last_position) - _position) / top.speed)
		_cut_to(top, minf(top.start / top.fps, _last_position))
		step = _lap_age(top)
	_player.advance(step)
	# The player weighs a blend before it advances it, so a blend needs a second pass.
	if _weight < 1.0 or absf(_player.current_animation_position - target) > _CLOSE_ENOUGH:
		_player.seek(target, true, true)
	_position = target
	_weight = top.weight


## True when a loop has wrapped where the player would not have wrapped it.
func _begins_lap(top: ThrongLayer, target: float) -> bool:
	var has_turned: bool = (top.end >= top.start) != _was_forward
	if top.mode != "loop" or has_turned or (target - _position) * _velocity(top) >= 0.0:
		return false
	var clip: Animation = _player.get_animation(top.action)
	var is_whole: bool = absf(absf(top.end - top.start) / top.fps - clip.length) < _CLOSE_ENOUGH
	return not (is_whole and clip.loop_mode == Animation.LOOP_LINEAR)


## It seeks first, since playing first would fire the keys at the clip's start.
func _cut_to(layer: ThrongLayer, position: float) -> void:
	_player.stop(true)
	_player.assigned_animation = layer.action
	_player.seek(position, true, true)
	if layer.playing and position != minf(layer.end / layer.fps, _last_position):
		_play(layer, 0.0)


func _play(layer: ThrongLayer, blend: float) -> void:
	_speed = layer.speed
	_is_forward = layer.end >= layer.start
	_player.speed_scale = 1.0
	_player.play(layer.action, blend, _velocity(layer))


func _lap_age(layer: ThrongLayer) -> float:
	return absf(layer.frame - layer.start) / layer.fps / layer.speed if layer.speed > 0.0 else 0.0


func _velocity(layer: ThrongLayer) -> float:
	return maxf(0.0, layer.speed) * (1.0 if layer.end >= layer.start else -1.0)


## At its very end, a clip that loops in Godot would show its start.
func _last_position_of(action: StringName) -> float:
	if _player.has_animation(action):
		var clip: Animation = _player.get_animation(action)
		return maxf(0.0, clip.length - (0.0 if clip.loop_mode == Animation.LOOP_NONE else _CLOSE_ENOUGH))
	var scene: String = _player.owner.scene_file_path if _player.owner else str(_player.name)
	var complaint: String = "Throng: %s has no animation named '%s'" % [scene, action]
	if not _reported.has(complaint):
		_reported[complaint] = true
		push_warning(complaint)
	return -1.0
