# What the script tasks of LimboAI's demo become. Distances are in pixels. docs/limboai.md explains the format.
# Each has a note, since a project's own script of the same name may do something else.
get_first_in_group:
  defaults: {output_var: target}
  writes: {output_var: agent}
  node:
    find_agent: {variable: $output_var, team: $group}
  note: "taken for the demo's script: the group is now a team, and it finds the nearest living member"

in_range:
  defaults: {target_var: target, distance_min: 0, distance_max: 0}
  reads: {target_var: agent}
  node:
    condition: distance(self, $target_var) >= $distance_min and distance(self, $target_var) <= $distance_max
  note: "taken for the demo's script: it tests the distance on the plane"

is_aligned_with_target:
  defaults: {target_var: target, tolerance: 30}
  reads: {target_var: agent}
  node:
    condition: abs($target_var.y - self.y) < $tolerance
  note: "taken for the demo's script: it tests the difference in y"

face_target:
  defaults: {target_var: target}
  reads: {target_var: agent}
  node:
    face: $target_var
  note: "taken for the demo's script: it turns straight at the target, not only to the left or right"

pursue:
  defaults: {target_var: target, speed_var: speed, approach_distance: 100}
  reads: {target_var: agent, speed_var: number}
  fallbacks: {speed_var: 200}
  node:
    move_to:
      name: Pursue
      target: "$target_var + vec(self.x < $target_var.x ? -$approach_distance : $approach_distance, 0)"
      speed: $speed_var
      arrive_dist: 30
  note: "taken for the demo's script: it stops within 30 of a point beside the target, and does not weave on the way"

arrive_pos:
  defaults: {target_position_var: pos, speed_var: speed, tolerance: 50, avoid_var: ""}
  reads: {target_position_var: vector, speed_var: number}
  fallbacks: {speed_var: 200}
  node:
    move_to: {target: $target_position_var, speed: $speed_var, arrive_dist: $tolerance}
  note: "taken for the demo's script: it takes the shortest way round walls"

# The next two flee from a point that moves with the agent, which drives it along a heading for ever.
back_away:
  defaults: {speed_var: speed, max_angle_deviation: 0.7}
  reads: {speed_var: number}
  fallbacks: {speed_var: 200}
  node:
    sequence:
      name: Back away
      children:
        - set_var:
            variable: back_away_angle
            value: ai_facing + random(-$max_angle_deviation, $max_angle_deviation)
        - parallel:
            - flee: {target: "self + rotate(vec(1, 0), back_away_angle)", speed: $speed_var}
            - repeat:
                forever: true
                child:
                  face: self + rotate(vec(1, 0), ai_facing)
  note: "taken for the demo's script: it backs away from where it faces, not only to the left or right"

move_forward:
  defaults: {speed_var: speed, duration: 0.1}
  reads: {speed_var: number}
  fallbacks: {speed_var: 200}
  node:
    always_succeed:
      - time_limit:
          time_limit: $duration
          child:
            flee: {name: Move forward, target: "self - rotate(vec(1, 0), ai_facing)", speed: $speed_var}
  note: "taken for the demo's script: it goes the way it faces, not only to the left or right, and veers along walls"

select_random_nearby_pos:
  defaults: {position_var: pos, range_min: 300, range_max: 500}
  writes: {position_var: vector}
  node:
    pick_position: {variable: $position_var, range_min: $range_min, range_max: $range_max}
  note: "taken for the demo's script: it picks a point that this world's walls and bounds leave free"

select_flanking_pos:
  defaults: {target_var: target, position_var: pos, flank_side: 0, range_min: 300, range_max: 400}
  reads: {target_var: agent}
  writes: {position_var: vector}
  choices:
    flank_side: # closest, farthest, back, front
      - "(self.x < $target_var.x ? -1 : 1)"
      - "(self.x < $target_var.x ? 1 : -1)"
      - "(self.x < $target_var.x ? 1 : -1)"
      - "(self.x < $target_var.x ? -1 : 1)"
  node:
    set_var:
      variable: $position_var
      value: $target_var + vec($flank_side * random($range_min, $range_max), 0)
  note: "taken for the demo's script: the point may lie in a wall, and for back and front the target is held to face this agent"
