extends RefCounted
## The remote tasks that the game has been handed, so that it gets each open one once and hears when one is gone.

## Only a game's token gets lists, and without them nothing held would be forgotten.
var gets_lists: bool = false

## The agent of each request.
var _agents: Dictionary[int, int] = {}
var _answers: Dictionary[int, Dictionary] = {}


func has(request: int) -> bool:
	return _agents.has(request)


func answers() -> Array[Dictionary]:
	return _answers.values()


func note_event(event: Dictionary) -> void:
	if gets_lists and event.type == "task_requested":
		_agents[event.request] = event.agent
	elif event.type == "task_cancelled":
		_forget(event.request)


func note_answers(commands: Array) -> void:
	for command: Variant in commands:
		if command is Dictionary and str(command.get("op")) == "complete_task":
			var request: Variant = command.get("request")
			if (request is int or request is float) and has(int(request)):
				_answers[int(request)] = command


## Forgets all other tasks, and gives a cancellation for each of them that the game has not answered.
func keep_only(listed: Array[Dictionary], seq: int, tick: int) -> Array[Dictionary]:
	var gone: Dictionary[int, int] = _agents.duplicate()
	var ended: Array[Dictionary] = []
	for task: Dictionary in listed:
		gone.erase(int(task.request))
	for request: int in gone:
		if not _answers.has(request):
			ended.append({seq = seq, tick = tick, type = "task_cancelled", agent = gone[request], request = request})
		_forget(request)
	return ended


func clear() -> void:
	gets_lists = false
	_agents.clear()
	_answers.clear()


func _forget(request: int) -> void:
	_agents.erase(request)
	_answers.erase(request)
