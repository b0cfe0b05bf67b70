extends CharacterBody3D
## An ordinary player. Its ThrongPuppet child does the rest.

const _SPEED: float = 6.0


func _physics_process(delta: float) -> void:
	var run: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down") * _SPEED
	velocity = Vector3(run.x, velocity.y, run.y) + get_gravity() * delta
	if run:
		rotation.y = -run.angle() - PI / 2.0
	move_and_slide()
