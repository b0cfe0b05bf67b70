import { rounded } from "../lib/format.js";
import { circle, INK, stroke, trace, write } from "./ink.js";
import { lookOf } from "./teams.js";

const MOST = 200;
const LIFE_MS = 700;
/** Below this many pixels a unit, numbers would only be clutter. */
const NUMBERS_FROM_SCALE = 9;
const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/** Hits, heals, deaths and blasts, which fade from the map. */
export class Effects {
  #alive = [];

  get isBusy() {
    return this.#alive.length > 0;
  }

  addEvents(events, agents) {
    for (const { type, agent, source, amount } of events) {
      if (this.#alive.length >= MOST) return;
      const subject = agents.get(agent);
      if (!subject) continue;
      const at = { ...subject.position };
      const attacker = agents.get(source);
      if (type === "damaged") {
        const shot = attacker && { from: { ...attacker.position }, color: lookOf(attacker.team).color };
        this.#add({ at, shot, text: `−${rounded(amount, 1)}`, color: INK.hurt, radius: subject.radius * 1.4 });
      } else if (type === "healed") {
        this.#add({ at, text: `+${rounded(amount, 1)}`, color: INK.healthy, radius: subject.radius * 1.4 });
      } else if (type === "died") {
        this.#add({ at, color: lookOf(subject.team).color, radius: subject.radius + 1.5 });
      }
    }
  }

  clear() {
    this.#alive = [];
  }

  addBlast({ center, radius }) {
    this.#add({ at: { ...center }, color: INK.harm, radius, filled: true });
  }

  draw(context, camera, now) {
    this.#alive = this.#alive.filter(({ born }) => now - born < LIFE_MS);
    const numbers = [];
    for (const { at, shot, text, color, radius, filled, born } of this.#alive) {
      const age = Math.max(0, now - born) / LIFE_MS;
      const growth = STILLNESS.matches ? 1 : 1 - (1 - age) ** 3;
      const [x, y] = [camera.screenX(at.x), camera.screenY(at.y)];
      context.globalAlpha = 0.8 * (1 - age) ** 3;
      if (shot) {
        trace(context, camera, [shot.from, at]);
        stroke(context, shot.color);
      }
      circle(context, x, y, radius * camera.scale * (0.5 + growth / 2));
      stroke(context, color, 1.5);
      if (filled) {
        context.fillStyle = `${color}44`;
        context.fill();
      }
      const top = y - radius * camera.scale - 6 - 14 * growth;
      const isClear = numbers.every((other) => Math.abs(other.x - x) > 30 || Math.abs(other.top - top) > 20);
      if (text && isClear && camera.scale >= NUMBERS_FROM_SCALE) numbers.push({ text, x, top, color, age });
    }
    for (const { text, x, top, color, age } of numbers) {
      context.globalAlpha = Math.min(1, 2 - 2 * age);
      write(context, text, x, top, color);
    }
    context.globalAlpha = 1;
  }

  #add(effect) {
    this.#alive.push({ ...effect, born: performance.now() });
  }
}
