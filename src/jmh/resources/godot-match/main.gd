# Plays the matches of a plan. Takes a NavigationMesh and the plan's JSON.
# For each number on the standard input it plays so many ticks, and prints "played ENEMY_TICKS BLOWS".
extends SceneTree

const Match := preload("match.gd")

var _matches: Array[Match] = []


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var mesh: NavigationMesh = load(arguments[0])
	for plan: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(arguments[1])):
		var game := Match.new(mesh)
		root.add_child(game)
		_matches.append(game)
		while not game.is_map_ready():
			await physics_frame
		game.populate(plan)
	var ticks: int = OS.read_string_from_stdin().to_int()
	while ticks > 0:
		await _play(ticks)
		ticks = OS.read_string_from_stdin().to_int()
	quit()


func _play(ticks: int) -> void:
	for _tick: int in ticks:
		await physics_frame
	var enemies: int = 0
	var blows: int = 0
	for game: Match in _matches:
		enemies += game.enemy_count
		blows += game.take_blows()
	print("played %d %d" % [ticks * enemies, blows])
