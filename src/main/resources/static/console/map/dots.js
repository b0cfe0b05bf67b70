import { INK } from "./ink.js";
import { EXTENT, lookOf } from "./teams.js";

/** In device pixels. So many agents that are any larger would only cover each other. */
const LARGEST_RADIUS = 16;
const DEAD = { color: INK.dead, shape: "M-.5-.5h1v1h-1z" };

/** Draws a crowd by writing pixels, which is several times faster than a canvas call for each agent. */
export class Dots {
  #image = null;
  #pixels;
  /** For each look, its stamps by diameter. */
  #stamps = new Map();

  /** This replaces all that the canvas holds. */
  draw(context, spots) {
    const { width, height } = context.canvas;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      this.#pixels = new Int32Array(this.#image.data.buffer);
    }
    const pixels = this.#pixels.fill(0);
    const ratio = devicePixelRatio;
    for (const { agent, x, y, radius } of spots) {
      const diameter = Math.round(2 * Math.min(LARGEST_RADIUS, radius * ratio));
      const { color, offsets } = this.#stampOf(agent.dead ? DEAD : lookOf(agent.team), diameter);
      const left = Math.round(x * ratio);
      const top = Math.round(y * ratio);
      for (let i = 0; i < offsets.length; i += 2) {
        const column = left + offsets[i];
        const row = top + offsets[i + 1];
        if (column >= 0 && column < width && row >= 0 && row < height) pixels[row * width + column] = color;
      }
    }
    context.putImageData(this.#image, 0, 0);
  }

  #stampOf(look, diameter) {
    let sizes = this.#stamps.get(look);
    if (!sizes) {
      sizes = [];
      this.#stamps.set(look, sizes);
    }
    sizes[diameter] ??= stamp(look, diameter / 2);
    return sizes[diameter];
  }
}

/** A look's colour as it lies in memory, and the x and y of each pixel that its shape covers. */
function stamp({ color, shape }, radius) {
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  const outline = new Path2D(shape);
  const half = Math.ceil(radius * EXTENT);
  const offsets = [];
  for (let y = -half; y < half; y++) {
    for (let x = -half; x < half; x++) {
      if (probe.isPointInPath(outline, (x + 0.5) / radius, (y + 0.5) / radius)) offsets.push(x, y);
    }
  }
  const bytes = Uint8Array.from(`${color}ff`.match(/\w\w/g), (hex) => Number.parseInt(hex, 16));
  return { color: new Int32Array(bytes.buffer)[0], offsets: Int8Array.from(offsets) };
}
