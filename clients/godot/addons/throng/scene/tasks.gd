extends RefCounted
## Answers remote tasks by methods named [code]_task_NAME(agent_id, args)[/code].

var _world: ThrongWorld
## The event of each open request whose method is running.
var _running: Dictionary[int, Dictionary] = {}


func _init(world: ThrongWorld) -> void:
	_world = world


func answer(task: Dictionary) -> void:
	var method: Callable = _method_for(task.agent, "_task_" + task.task)
	if not method.is_valid():
		return
	_running[task.request] = task
	var outcome: Variant = await method.call(task.agent, task.args)
	if not is_same(_running.get(task.request), task):
		return
	end(task.request)
	var has_failed: bool = outcome is bool and not outcome
	var command: Dictionary = {op = "complete_task", request = task.request, status = "failure" if has_failed else "success"}
	if outcome is Dictionary:
		command.blackboard = outcome
	var reply: ThrongReply = await _world.send([command])
	if reply.status == 400 or reply.status == 403:
		push_error("Throng: the answer to a remote task was refused: " + reply.error)


func end(request: int) -> void:
	_running.erase(request)


func forget() -> void:
	_running.clear()


func _method_for(agent_id: int, method: String) -> Callable:
	var agent: ThrongAgent = _world.agents.get(agent_id)
	for node: Variant in [agent.node if agent else null, _world.task_handler, _world.owner]:
		if is_instance_valid(node) and node.has_method(method):
			return Callable(node, method)
	return Callable()
