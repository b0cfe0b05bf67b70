import { clamp } from "../lib/format.js";

/** A world's bounds and walls, with the little geometry that sight cones and the player need. */
export class Level {
  #edges;

  constructor({ bounds, walls }) {
    this.bounds = bounds;
    this.walls = walls;
    this.corners = walls.flat();
    this.#edges = walls.flatMap((wall) => wall.map((corner, i) => [corner, wall[(i + 1) % wall.length]]));
  }

  /** The corners of what can be seen from `eye` between two angles. */
  visibleFrom(eye, distance, fromAngle, toAngle) {
    const edges = this.#edgesNear(eye, distance);
    const rays = Math.max(1, Math.ceil((toAngle - fromAngle) * 60));
    return Array.from({ length: rays + 1 }, (_, i) => {
      const angle = fromAngle + ((toAngle - fromAngle) * i) / rays;
      const ray = { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance };
      const share = clearShare(eye, ray, edges);
      return { x: eye.x + ray.x * share, y: eye.y + ray.y * share };
    });
  }

  /** Where a stride ends, each axis stopping short of walls. The server leaves that to the game for puppets. */
  slide(from, stride, radius) {
    const at = { x: from.x, y: from.y };
    for (const axis of ["x", "y"]) {
      const probe = { x: 0, y: 0, [axis]: stride[axis] + Math.sign(stride[axis]) * radius };
      if (clearShare(at, probe, this.#edgesNear(at, Math.abs(probe[axis]))) === 1) at[axis] += stride[axis];
      if (this.bounds) at[axis] = clamp(at[axis], this.bounds.min[axis], this.bounds.max[axis]);
    }
    return at;
  }

  #edgesNear(point, distance) {
    const overlaps = (a, b, middle) => Math.min(a, b) <= middle + distance && Math.max(a, b) >= middle - distance;
    return this.#edges.filter(([a, b]) => overlaps(a.x, b.x, point.x) && overlaps(a.y, b.y, point.y));
  }
}

/** The share of a ray that lies before the first edge it crosses. */
function clearShare(from, ray, edges) {
  let share = 1;
  for (const [a, b] of edges) {
    const cross = ray.x * (b.y - a.y) - ray.y * (b.x - a.x);
    const alongRay = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / cross;
    const alongEdge = ((a.x - from.x) * ray.y - (a.y - from.y) * ray.x) / cross;
    if (alongRay > 0 && alongRay < share && alongEdge >= 0 && alongEdge <= 1) share = alongRay;
  }
  return share;
}
