class_name ThrongReply
extends RefCounted
## The answer to a request. If [member ok] is false, [member error] says why.

## For the addon: the answer is whole.
signal finished

## For a batch: it was taken, and so was each of its commands.
var ok: bool:
	get:
		return error.is_empty()
var error: String = ""
## The HTTP status, or that of a batch's first refusal. It is 0 if no answer came.
var status: int = 0
## A batch's results, one a command.
var results: Array[Dictionary] = []
## The ids in those results: who was spawned, or hit.
var ids: Array[int] = []
## The JSON that a REST route replied with.
var body: Dictionary = {}


static func failure(reason: String) -> ThrongReply:
	var reply: ThrongReply = ThrongReply.new()
	reply.error = reason
	return reply


## For the addon: no answer will come.
func abandon(reason: String) -> void:
	error = reason
	status = 0
	finished.emit()


## For the addon: takes one message of the answer.
func take(message: Dictionary) -> void:
	if message.type == "error":
		error = message.message
		status = int(message.status)
	elif status == 0:
		status = 200
	for result: Dictionary in message.get("results", []):
		_add(result)
	if message.get("last", true):
		finished.emit()


## An entry with "more" goes on in the next.
func _add(result: Dictionary) -> void:
	if result.has("ids"):
		result.ids = result.ids.map(func(id: float) -> int: return int(id))
		ids.append_array(result.ids)
	if not results.is_empty() and results.back().get("more"):
		var begun: Dictionary = results.pop_back()
		for key: String in ["ids", "errors"]:
			if begun.has(key):
				result[key] = begun[key] + result.get(key, [])
	results.append(result)
	if ok and result.get("error"):
		error = result.error
		status = int(result.status)
