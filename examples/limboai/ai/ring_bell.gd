extends BTAction

@export var times: int = 1
@export_range(0.0, 1.0) var volume := 0.8 # Of the loudest.


func _tick(_delta: float) -> Status:
	agent.ring(times, volume)
	return SUCCESS
