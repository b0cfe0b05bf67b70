import { INK } from "./ink.js";

const SHADES = 24;
/** How far up or down a driven player steps, beyond what a steep slope takes it. */
export const STEP = 0.5;

/** A navigation mesh, seen from above. */
export class Floors {
  #polygons;
  #drawn = { ceiling: null, shades: [] };

  constructor({ vertices, polygons }) {
    this.corners = vertices.map(([x, y, z]) => ({ x, y, z }));
    this.#polygons = polygons.map((indices) => polygonOf(indices.map((index) => this.corners[index])));
    this.lowest = this.#polygons.reduce((least, { bottom }) => Math.min(least, bottom), Infinity);
    this.highest = this.#polygons.reduce((most, { top }) => Math.max(most, top), -Infinity);
  }

  /** The height of the topmost floor at a position that is not above `ceiling`, if there is one. */
  heightAt(position, ceiling) {
    const heights = this.#polygons
      .filter(({ bottom }) => bottom <= ceiling)
      .map(({ corners }) => heightOn(corners, position))
      .filter((z) => z <= ceiling);
    return heights.length > 0 ? Math.max(...heights) : undefined;
  }

  /** The height at which a short walk ends, unless it would leave the floor. */
  heightAfter(from, to) {
    const reach = STEP + 2 * Math.hypot(to.x - from.x, to.y - from.y);
    const z = this.heightAt(to, from.z + reach);
    return z >= from.z - reach ? z : undefined;
  }

  /** Higher floors are lighter, and cover those beneath. */
  draw(context, camera) {
    if (this.#drawn.ceiling !== camera.ceiling) {
      this.#drawn = { ceiling: camera.ceiling, shades: this.#shadesUpTo(camera.ceiling) };
    }
    context.save();
    context.transform(camera.scale, 0, 0, camera.scale, camera.screenX(0), camera.screenY(0));
    context.lineWidth = 1 / camera.scale;
    context.strokeStyle = INK.meshEdge;
    this.#drawn.shades.forEach((path, shade) => {
      context.fillStyle = `color-mix(in srgb, ${INK.highFloor} ${(100 * shade) / (SHADES - 1)}%, ${INK.lowFloor})`;
      context.fill(path);
      context.stroke(path);
    });
    context.restore();
  }

  /** One path for each shade that is in use, since a mesh may have many thousands of polygons. */
  #shadesUpTo(ceiling) {
    const shades = [];
    const span = this.highest - this.lowest || 1;
    for (const { corners, bottom, top } of this.#polygons) {
      if (bottom > ceiling) continue;
      const shade = Math.round((((bottom + top) / 2 - this.lowest) / span) * (SHADES - 1));
      shades[shade] ??= new Path2D();
      shades[shade].moveTo(corners.at(-1).x, corners.at(-1).y);
      for (const { x, y } of corners) shades[shade].lineTo(x, y);
    }
    return shades;
  }
}

function polygonOf(corners) {
  const heights = corners.map(({ z }) => z);
  return { corners, bottom: Math.min(...heights), top: Math.max(...heights) };
}

/** Twice the signed area of a triangle. */
const area = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Undefined outside the polygon. */
function heightOn(corners, point) {
  for (let i = 2; i < corners.length; i++) {
    const [a, b, c] = [corners[0], corners[i - 1], corners[i]];
    const [ofB, ofC] = [area(a, point, c), area(a, b, point)].map((part) => part / area(a, b, c));
    if (ofB >= 0 && ofC >= 0 && ofB + ofC <= 1) return a.z + ofB * (b.z - a.z) + ofC * (c.z - a.z);
  }
}
