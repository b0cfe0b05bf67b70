extends Node
## Paints a fighter in its team's colour, darker as it weakens. The addon moves and animates it.

const _COLORS: Dictionary[String, Color] = {"red": Color("e5604f"), "blue": Color("4f9be5")}

## Set by the ThrongWorld before the scene enters the tree.
var agent: ThrongAgent


func _ready() -> void:
	if agent:
		agent.changed.connect(_paint)
		_paint()


func _paint() -> void:
	var color: Color = _COLORS.get(agent.team, Color.GRAY).darkened(0.6 * (1.0 - agent.hp / agent.max_hp))
	var body: Node = $Body
	if body is Polygon2D:
		body.color = color
	else:
		body.material_override.albedo_color = color
