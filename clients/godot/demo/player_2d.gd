extends CharacterBody2D
## An ordinary player. Its ThrongPuppet child does the rest.

const _SPEED: float = 190.0


func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down") * _SPEED
	if velocity:
		rotation = velocity.angle()
	move_and_slide()
