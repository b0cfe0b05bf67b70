extends RefCounted
## Answers remote tasks by methods named [code]_task_NAME(agent_id, args)[/code].

var _world: ThrongWorld
## Each open request whose method has been called, with its answer, or an empty one while the method runs.
var _answers: Dictionary[int, Dictionary] = {}
## Requests that ended while a list of open tasks was on its way, and which that list may still hold.
var _just_ended: Dictionary[int, bool] = {}
var _lists_awaited: int = 0


func _init(world: ThrongWorld) -> void:
	_world = world


func answer(task: Dictionary) -> void:
	var request: int = int(task.request)
	var method: Callable = _method_for(int(task.agent), "_task_" + task.task)
	if _answers.has(request) or not method.is_valid():
		return
	_answers[request] = {}
	var outcome: Variant = await method.call(int(task.agent), task.args)
	if not _answers.has(request):
		return
	var has_failed: bool = outcome is bool and not outcome
	_answers[request] = {op = "complete_task", request = request, status = "failure" if has_failed else "success"}
	if outcome is Dictionary:
		_answers[request].blackboard = outcome
	_send(request)


func end(request: int) -> void:
	_answers.erase(request)
	if _lists_awaited > 0:
		_just_ended[request] = true


func forget() -> void:
	_answers.clear()


## Sends the answers that a broken connection lost, and takes up the tasks that no event told of.
func catch_up() -> void:
	for request: int in _answers.keys():
		if _answers.get(request):
			_send(request)
	_lists_awaited += 1
	var open: ThrongReply = await _world.call_route(HTTPClient.METHOD_GET, "/tasks")
	_lists_awaited -= 1
	for task: Dictionary in open.body.get("tasks", []):
		if not _just_ended.has(int(task.request)):
			answer(task)
	if _lists_awaited == 0:
		_just_ended.clear()


func _send(request: int) -> void:
	var command: Dictionary = _answers[request]
	var reply: ThrongReply = await _world.send([command])
	if reply.status == 400 or reply.status == 403:
		push_error("Throng: the answer to a remote task was refused: " + reply.error)
	if reply.status not in [0, 429, 503]:
		end(request)


func _method_for(agent_id: int, method: String) -> Callable:
	var agent: ThrongAgent = _world.agents.get(agent_id)
	for node: Variant in [agent.node if agent else null, _world.task_handler, _world.owner]:
		if is_instance_valid(node) and node.has_method(method):
			return Callable(node, method)
	return Callable()
