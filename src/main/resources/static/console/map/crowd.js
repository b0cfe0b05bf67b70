import { drawCross, drawFacing, drawFlash, drawHealth, drawLabels, drawStatus, drawSwing } from "./details.js";
import { Dots } from "./dots.js";
import { drawBody } from "./sprites.js";

/** However far out the camera is, an agent keeps this radius: enough for a shape, unless there is no room for that. */
const SMALLEST_PIXELS = { few: 3.5, crowd: 1.5 };
const EDGE_PIXELS = 40;
const PICK_PIXELS = 10;
/** Detail drops as agents get smaller on screen, or more. */
const MOST_SHAPED = 2500;
const DETAILED = { pixels: 3, agents: 1200 };
const LABELLED = { pixels: 3.75, agents: 400 };

/** Draws the agents, and finds them by pixel. */
export class Crowd {
  /** The agents on screen, each with its `x`, `y` and `radius` in pixels. They are reused from frame to frame. */
  #spots = [];
  #dots = new Dots();

  place(feed, camera, now) {
    const ratio = devicePixelRatio;
    const at = { x: 0, y: 0 };
    const smallest = feed.agents.size > MOST_SHAPED ? SMALLEST_PIXELS.crowd : SMALLEST_PIXELS.few;
    let count = 0;
    for (const agent of feed.agents.values()) {
      if (camera.hides(agent.position)) continue;
      agent.positionAt(now, at);
      // On whole pixels, sprites are crisp and need no resampling.
      const x = Math.round(camera.screenX(at.x) * ratio) / ratio;
      const y = Math.round(camera.screenY(at.y) * ratio) / ratio;
      const radius = Math.max(smallest, agent.radius * camera.scale);
      const edge = EDGE_PIXELS + radius;
      if (x < -edge || y < -edge || x > camera.width + edge || y > camera.height + edge) continue;
      this.#spots[count] ??= { agent, x, y, radius };
      const spot = this.#spots[count++];
      spot.agent = agent;
      spot.x = x;
      spot.y = y;
      spot.radius = radius;
    }
    this.#spots.length = count;
  }

  /** The agent at a pixel, if any. The living come before the dead. */
  pick({ x, y }) {
    let nearest;
    let best = Number.POSITIVE_INFINITY;
    for (const spot of this.#spots) {
      const gap = Math.hypot(spot.x - x, spot.y - y) - spot.radius;
      const rank = spot.agent.dead ? gap + PICK_PIXELS : gap;
      if (gap <= PICK_PIXELS && rank < best) [nearest, best] = [spot.agent, rank];
    }
    return nearest;
  }

  /** Call it first on a fresh canvas. The `tagged` agents get no label, since their tag says the same. */
  draw(context, { gameTick, labels, tagged }) {
    const spots = this.#spots;
    if (spots.length > MOST_SHAPED) return this.#dots.draw(context, spots);
    const living = spots.filter(({ agent }) => !agent.dead);
    const fitting = ({ pixels, agents }) =>
      spots.length > agents ? [] : living.filter(({ radius }) => radius >= pixels);
    for (const spot of spots) if (spot.agent.dead) drawCross(context, spot);
    for (const { agent, x, y, radius } of living) drawBody(context, agent.team, x, y, radius);
    const detailed = fitting(DETAILED);
    for (const draw of [drawFlash, drawFacing, drawSwing, drawStatus, drawHealth]) {
      for (const spot of detailed) draw(context, spot, gameTick);
    }
    if (!labels) return;
    const untagged = fitting(LABELLED).filter(({ agent }) => !tagged.includes(agent));
    if (untagged.length > 0) drawLabels(context, untagged, living);
  }
}
