import { clamp } from "../lib/format.js";
import { Store } from "../lib/store.js";

const LARGEST_COORDINATE = 1e6;
const SCALES = { least: 0.002, most: 160 };
const SMALLEST_FIT = 30;
/** Pixels left round a fitted area. The tool bar lies over the top. */
const PADDING = { x: 24, y: 56 };

/** Which part of the plane the map shows. As in Godot's 2D, y points down. */
export class Camera extends Store {
  x = 0;
  y = 0;
  /** Pixels a world unit. */
  scale = 12;
  width = 800;
  height = 600;
  /** What is higher than this is hidden, in a world with floors. */
  ceiling = Infinity;

  /** The area to keep in view as the map's size changes, until the user moves. */
  #fitted = null;

  /** From the centre to a corner, in world units. */
  get reach() {
    return Math.hypot(this.width, this.height) / 2 / this.scale;
  }

  screenX(x) {
    return (x - this.x) * this.scale + this.width / 2;
  }

  screenY(y) {
    return (y - this.y) * this.scale + this.height / 2;
  }

  toWorld({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.scale, y: this.y + (y - this.height / 2) / this.scale };
  }

  hides({ z }) {
    return z > this.ceiling;
  }

  shows({ x, y, z }) {
    if (z > this.ceiling) return false;
    return Math.abs(x - this.x) * this.scale < this.width / 2 && Math.abs(y - this.y) * this.scale < this.height / 2;
  }

  moveTo({ x, y }, scale = this.scale) {
    if (x === this.x && y === this.y && scale === this.scale) return;
    this.#fitted = null;
    const within = (coordinate) => clamp(coordinate, -LARGEST_COORDINATE, LARGEST_COORDINATE);
    this.set({ x: within(x), y: within(y), scale });
  }

  panBy(pixelsX, pixelsY) {
    this.moveTo({ x: this.x + pixelsX / this.scale, y: this.y + pixelsY / this.scale });
  }

  /** Keeps what is under the given pixel in place. */
  zoomBy(factor, pixel = { x: this.width / 2, y: this.height / 2 }) {
    const anchor = this.toWorld(pixel);
    const scale = clamp(this.scale * factor, SCALES.least, SCALES.most);
    const shrink = this.scale / scale;
    this.moveTo({ x: anchor.x + (this.x - anchor.x) * shrink, y: anchor.y + (this.y - anchor.y) * shrink }, scale);
  }

  fit(points) {
    const [across, down] = ["x", "y"].map((axis) => {
      const values = points.length > 0 ? points.map((point) => point[axis]) : [0];
      // A level has more corners than a call can take arguments.
      const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
      return { middle: (least + most) / 2, size: Math.max(SMALLEST_FIT, most - least) };
    });
    const scale = Math.min((this.width - 2 * PADDING.x) / across.size, (this.height - 2 * PADDING.y) / down.size);
    this.moveTo({ x: across.middle, y: down.middle }, clamp(scale, SCALES.least, SCALES.most));
    this.#fitted = points;
  }

  resize(width, height) {
    this.set({ width, height });
    if (this.#fitted) this.fit(this.#fitted);
  }
}
