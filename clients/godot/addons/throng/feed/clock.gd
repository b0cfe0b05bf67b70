class_name ThrongClock
extends RefCounted
## The server's time, and the time that is drawn. Each frame of the feed starts a glide from the one to the other.

const _LONGEST_GLIDE: float = 1.0

var tick: int = 0
## The ticks that ran unpaused.
var game_tick: int = 0
var tick_rate: float = 30.0
var paused: bool = false
## The game tick that is drawn now, with a fraction.
var drawn_tick: float = 0.0
## The latest frame's glide.
var glide: Glide = Glide.new()

var _running: Array[Glide] = []
var _from_tick: float = 0.0
var _last_gap: int = 0


class Glide:
	## The share that is still to go, from 1 down to 0.
	var left: float = 0.0
	var seconds: float = 0.0


## A glide lasts as long as the longer of the last two gaps, so that uneven frames do not make agents stutter.
func begin_frame(frame: Dictionary) -> void:
	var gap: int = 1 if frame.reset else maxi(1, int(frame.tick) - tick)
	tick = int(frame.tick)
	game_tick = int(frame.game_tick)
	paused = frame.paused
	if frame.reset:
		drawn_tick = game_tick
	_from_tick = drawn_tick
	glide = Glide.new()
	glide.left = 1.0
	glide.seconds = minf(_LONGEST_GLIDE, maxi(gap, _last_gap) / tick_rate)
	_running.append(glide)
	_last_gap = gap


func advance(seconds: float) -> void:
	for i: int in range(_running.size() - 1, -1, -1):
		_running[i].left = maxf(0.0, _running[i].left - seconds / _running[i].seconds)
		if _running[i].left == 0.0:
			_running.remove_at(i)
	drawn_tick = lerpf(game_tick, _from_tick, glide.left)
