@tool
extends RefCounted
## Writes an [AnimationPlayer]'s animations as the [code]clips[/code] of an archetype.

## For animations that are not snapped to a step.
const _USUAL_FPS: float = 30.0


## The node itself if it is a player, else the first one under it, else null.
static func player_in(node: Node) -> AnimationPlayer:
	var players: Array[Node] = node.find_children("*", "AnimationPlayer", true, false)
	return node if node is AnimationPlayer else (null if players.is_empty() else players[0])


## Frames are those of the animation's editor. The rate gives way, so that frames / fps is exactly its length.
static func text(player: AnimationPlayer) -> String:
	var lines: PackedStringArray = []
	for name: String in player.get_animation_list():
		if name.get_file() == "RESET":
			continue
		var clip: Animation = player.get_animation(name)
		var fps: float = clampf(1.0 / clip.step, 1.0, 240.0) if clip.step > 0.0 else _USUAL_FPS
		var frames: int = maxi(1, roundi(clip.length * fps))
		var exact_fps: String = String.num(frames / clip.length, 4).trim_suffix(".0")
		lines.append("  %s: {frames: %d, fps: %s}\n" % [JSON.stringify(name), frames, exact_fps])
	return "clips:\n" + "".join(lines) if lines else "clips: {}\n"
