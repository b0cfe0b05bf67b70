import { INK } from "./ink.js";
import { lookOf } from "./teams.js";

/** Draws a crowd by writing pixels, which is several times faster than a canvas call for each agent. */
export class Dots {
  #image = null;
  #pixels;
  #colors = new Map();

  /** This replaces all that the canvas holds. */
  draw(context, spots) {
    const { width, height } = context.canvas;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      this.#pixels = new Uint32Array(this.#image.data.buffer);
    }
    const pixels = this.#pixels.fill(0);
    const ratio = devicePixelRatio;
    for (const { agent, x, y, radius } of spots) {
      const color = this.#pixel(agent.dead ? INK.dead : lookOf(agent.team).color);
      const side = Math.round(radius * ratio * (agent.dead ? 0.8 : 1.6));
      const left = Math.round(x * ratio - side / 2);
      const top = Math.round(y * ratio - side / 2);
      const right = Math.min(width, left + side);
      const bottom = Math.min(height, top + side);
      for (let row = Math.max(0, top); row < bottom; row++) {
        for (let column = Math.max(0, left); column < right; column++) pixels[row * width + column] = color;
      }
    }
    context.putImageData(this.#image, 0, 0);
  }

  /** `#rrggbb` as it lies in memory. */
  #pixel(color) {
    if (!this.#colors.has(color)) {
      const bytes = Uint8Array.from(`${color}ff`.match(/\w\w/g), (hex) => Number.parseInt(hex, 16));
      this.#colors.set(color, new Uint32Array(bytes.buffer)[0]);
    }
    return this.#colors.get(color);
  }
}
