import { clamp } from "../lib/format.js";
import { Floors, STEP } from "./floors.js";

/** An obstacle this far above or below an agent is taken to be on another floor. */
const FLOOR_GAP = 1.5;
/** Nearer to an edge than this, a point may be taken for either side of it. */
const TOUCHING = 1e-6;
/** The search for a free place: rings from this near to this far, in the body's radii, each so much wider than the last. */
const RINGS = { nearest: 0.25, farthest: 64, growth: 1.2, directions: 16 };

/** A world's level, with the little geometry that clicks, sight cones and the player need. */
export class Level {
  constructor({ revision, bounds, navmesh, walls, obstacles, regions, links }) {
    this.revision = revision;
    this.bounds = bounds;
    this.floors = navmesh ? new Floors(navmesh) : null;
    this.walls = walls;
    this.obstacles = new Map(obstacles.map((obstacle) => [obstacle.name, obstacle]));
    this.regions = regions;
    this.links = new Map(links.map((link) => [link.name, link]));
  }

  get corners() {
    return [
      ...(this.floors?.corners ?? []),
      ...this.walls.flat(),
      ...[...this.obstacles.values()].flatMap(({ points }) => points),
      ...this.regions.flatMap(({ areas }) => areas.flat()),
      ...[...this.links.values()].flatMap(({ from, to }) => [from, to]),
    ];
  }

  /** Takes on a `level_changed` event, if it is the next and says all that changed. */
  apply({ revision, obstacle, link, removed, enabled, points, blocks }) {
    if (revision !== this.revision + 1 || !(obstacle || link)) return;
    if (link) this.links.get(link).enabled = enabled;
    else if (removed) this.obstacles.delete(obstacle);
    else this.obstacles.set(obstacle, { name: obstacle, enabled, points, blocks });
    this.revision = revision;
  }

  /** A position on the map as a place in the world: on a mesh, on the topmost floor that is shown there. */
  placeAt(position, ceiling) {
    const { floors } = this;
    return floors
      ? { ...position, z: floors.heightAt(position, ceiling) ?? Math.min(ceiling, floors.highest) }
      : position;
  }

  /** The topmost obstacle at a position, or else one whose edge is within `reach`: a door may be thin. */
  obstacleAt(position, reach, ceiling) {
    const near = [...this.obstacles.values()].filter(({ points }) => !points.every(({ z }) => z > ceiling)).reverse();
    return (
      near.find(({ points }) => encloses(points, position)) ??
      near.find(({ points }) => edgesOf(points).some((edge) => distanceTo(edge, position) <= reach))
    );
  }

  /** The corners of what can be seen from `eye` between two angles. */
  visibleFrom(eye, distance, fromAngle, toAngle) {
    const edges = this.#edgesNear(eye, distance, "sight");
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
    // A door may have shut on it, or a command have put it in a wall.
    const isInWall = this.#solidsNear(from, TOUCHING).some((solid) => touches(solid, from, TOUCHING));
    const at = { ...((!isInWall && this.#onFloor(from)) || this.freePlaceNear(from, radius) || from) };
    for (const axis of ["x", "y"]) {
      const probe = { x: 0, y: 0, [axis]: stride[axis] + Math.sign(stride[axis]) * radius };
      const edges = this.#edgesNear(at, Math.abs(probe[axis]), "movement");
      const next = { ...at, [axis]: at[axis] + stride[axis] };
      if (this.floors) next.z = this.floors.heightAfter(at, next);
      if (clearShare(at, probe, edges) === 1 && !(this.floors && next.z === undefined)) Object.assign(at, next);
      if (this.bounds) at[axis] = clamp(at[axis], this.bounds.min[axis], this.bounds.max[axis]);
    }
    return at;
  }

  /** The nearest place at which a body stands clear of walls and on a floor, unless there is none for a long way. */
  freePlaceNear(wanted, radius) {
    const solids = this.#solidsNear(wanted, radius * (RINGS.farthest + 1));
    for (const candidate of ringsRound(wanted, radius)) {
      const place = this.#onFloor(candidate);
      if (place && !solids.some((solid) => touches(solid, place, radius))) return place;
    }
  }

  /** The place with the height of the floor under it. Undefined off the mesh or out of bounds. */
  #onFloor(place) {
    const { bounds, floors } = this;
    if (bounds && ["x", "y"].some((axis) => place[axis] < bounds.min[axis] || place[axis] > bounds.max[axis])) return;
    if (!floors) return place;
    const z = floors.heightAt(place, place.z + STEP);
    return z === undefined ? undefined : { ...place, z };
  }

  #edgesNear(point, distance, blocked) {
    return this.#solidsNear(point, distance, blocked).flatMap(edgesOf);
  }

  /** The walls and shut obstacles that may lie within a distance. */
  #solidsNear(point, distance, blocked = "movement") {
    const spans = (polygon, axis) =>
      polygon.some((corner) => corner[axis] <= point[axis] + distance) &&
      polygon.some((corner) => corner[axis] >= point[axis] - distance);
    const isNear = (polygon) => spans(polygon, "x") && spans(polygon, "y");
    const isOnFloor = ({ points: [{ z = 0 }] }) => !this.floors || Math.abs(z - point.z) < FLOOR_GAP;
    const shut = [...this.obstacles.values()].filter(
      (each) => each.enabled && each.blocks.includes(blocked) && isOnFloor(each),
    );
    return [...this.walls.filter(isNear), ...shut.map(({ points }) => points).filter(isNear)];
  }
}

function* ringsRound(centre, radius) {
  yield centre;
  for (let distance = RINGS.nearest * radius; distance <= RINGS.farthest * radius; distance *= RINGS.growth) {
    for (let i = 0; i < RINGS.directions; i++) {
      const angle = (2 * Math.PI * i) / RINGS.directions;
      yield { ...centre, x: centre.x + distance * Math.cos(angle), y: centre.y + distance * Math.sin(angle) };
    }
  }
}

function edgesOf(polygon) {
  return polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);
}

function encloses(polygon, { x, y }) {
  const isCrossed = ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  return edgesOf(polygon).filter(isCrossed).length % 2 === 1;
}

function touches(polygon, point, radius) {
  return encloses(polygon, point) || edgesOf(polygon).some((edge) => distanceTo(edge, point) < radius);
}

function distanceTo([a, b], { x, y }) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(a.x + dx * share - x, a.y + dy * share - y);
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
