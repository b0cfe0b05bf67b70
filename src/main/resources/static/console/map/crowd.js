import { INK, stroke, TURN, write } from "./ink.js";
import { lookOf } from "./teams.js";

/** However far out the camera is, an agent keeps this radius: enough for a shape, unless there is no room for that. */
const SMALLEST_PIXELS = { few: 3.5, crowd: 1.5 };
const EDGE_PIXELS = 40;
const PICK_PIXELS = 10;
/** Detail drops as agents get smaller on screen, or more. */
const SHAPED = { pixels: 2.5, agents: 4000 };
const DETAILED = { pixels: 3, agents: 1200 };
const LABELLED = { pixels: 5, agents: 400 };
/** A smaller agent shows its health only once it is hurt. */
const FULL_BAR_PIXELS = 12;
const LABEL_CELL = 8;
const LONGEST_LABEL = 24;

/** Draws the agents, and finds them by pixel. */
export class Crowd {
  /** The agents on screen, each with its `x`, `y` and `radius` in pixels. They are reused from frame to frame. */
  #spots = [];
  #count = 0;
  #outlines = new Map();

  place(feed, camera, now) {
    const at = { x: 0, y: 0 };
    const smallest = feed.agents.size > DETAILED.agents ? SMALLEST_PIXELS.crowd : SMALLEST_PIXELS.few;
    this.#count = 0;
    for (const agent of feed.agents.values()) {
      agent.positionAt(now, at);
      const x = camera.screenX(at.x);
      const y = camera.screenY(at.y);
      const radius = Math.max(smallest, agent.radius * camera.scale);
      const edge = EDGE_PIXELS + radius;
      if (x < -edge || y < -edge || x > camera.width + edge || y > camera.height + edge) continue;
      this.#spots[this.#count] ??= { agent, x, y, radius };
      const spot = this.#spots[this.#count++];
      spot.agent = agent;
      spot.x = x;
      spot.y = y;
      spot.radius = radius;
    }
    this.#spots.length = this.#count;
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

  draw(context, { gameTick, labels }) {
    const fitting = ({ pixels, agents }) =>
      this.#count > agents ? [] : this.#spots.filter(({ agent, radius }) => radius >= pixels && !agent.dead);
    this.#drawDead(context);
    this.#drawBodies(context);
    const detailed = fitting(DETAILED);
    drawFacings(context, detailed);
    for (const spot of detailed) drawSwing(context, spot, gameTick);
    for (const spot of detailed) drawHealth(context, spot);
    if (labels) drawLabels(context, fitting(LABELLED));
  }

  #drawDead(context) {
    context.fillStyle = INK.dead;
    context.beginPath();
    for (const { agent, x, y, radius } of this.#spots) {
      if (!agent.dead) continue;
      const arm = radius * 0.7;
      if (this.#isDot(radius)) {
        context.fillRect(Math.round(x), Math.round(y), 1, 1);
      } else {
        context.moveTo(x - arm, y - arm);
        context.lineTo(x + arm, y + arm);
        context.moveTo(x + arm, y - arm);
        context.lineTo(x - arm, y + arm);
      }
    }
    stroke(context, INK.dead, 1.5);
  }

  /** Team by team, because a change of colour costs more than a dot. */
  #drawBodies(context) {
    Object.assign(context, { strokeStyle: INK.void, lineWidth: 0.4 });
    for (const [team, spots] of Map.groupBy(this.#spots, ({ agent }) => (agent.dead ? null : agent.team))) {
      if (team === null) continue;
      const { color, shape } = lookOf(team);
      context.fillStyle = color;
      for (const { agent, x, y, radius } of spots) {
        if (this.#isDot(radius)) {
          const side = Math.round(radius * 1.6);
          context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
        } else {
          this.#drawShape(context, shape, x, y, radius, agent.flash);
        }
      }
    }
  }

  #drawShape(context, shape, x, y, radius, flash) {
    if (!this.#outlines.has(shape)) this.#outlines.set(shape, new Path2D(shape));
    const size = radius * 0.9 * devicePixelRatio;
    context.setTransform(size, 0, 0, size, x * devicePixelRatio, y * devicePixelRatio);
    // A dark edge keeps agents apart in a melee.
    if (this.#count <= DETAILED.agents) context.stroke(this.#outlines.get(shape));
    context.fill(this.#outlines.get(shape));
    if (flash > 0) {
      context.save();
      context.fillStyle = `rgb(255 255 255 / ${flash})`;
      context.fill(this.#outlines.get(shape));
      context.restore();
    }
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  }

  #isDot(radius) {
    return radius < SHAPED.pixels || this.#count > SHAPED.agents;
  }
}

/** What an agent is doing, in a word. */
export const activity = (agent) => (agent.dead ? "dead" : (agent.action ?? agent.task ?? agent.state ?? ""));

/** A small arrowhead at each agent's rim. */
function drawFacings(context, spots) {
  context.beginPath();
  for (const { agent, x, y, radius } of spots) {
    const [dx, dy] = [Math.cos(agent.facing), Math.sin(agent.facing)];
    const size = Math.min(6, 1 + radius * 0.3);
    const [baseX, baseY] = [x + dx * radius * 0.75, y + dy * radius * 0.75];
    context.moveTo(baseX + dx * size * 1.8, baseY + dy * size * 1.8);
    context.lineTo(baseX - dy * size * 0.8, baseY + dx * size * 0.8);
    context.lineTo(baseX + dy * size * 0.8, baseY - dx * size * 0.8);
  }
  context.fillStyle = INK.text;
  context.fill();
}

/** A clip that plays once, such as an attack, is a ring that closes as it goes. */
function drawSwing(context, { agent, x, y, radius }, gameTick) {
  const isOneOff = ({ mode, playing, start, end }) => mode === "once" && playing && start !== end;
  const clip = agent.animations.some(isOneOff) && agent.animationsAt(gameTick).findLast(isOneOff);
  if (!clip) return;
  context.beginPath();
  context.arc(
    x,
    y,
    radius * 1.2 + 2,
    agent.facing,
    agent.facing + (TURN * (clip.frame - clip.start)) / (clip.end - clip.start),
  );
  stroke(context, `${lookOf(agent.team).color}99`, 1.5);
}

function drawHealth(context, { agent, x, y, radius }) {
  const share = Math.min(1, agent.hp / agent.max_hp);
  if (share === 1 && radius < FULL_BAR_PIXELS) return;
  const width = Math.max(8, radius * 2);
  const height = radius < FULL_BAR_PIXELS ? 2 : 3;
  const top = y - radius * 1.2 - 3 - height;
  context.fillStyle = INK.border;
  context.fillRect(x - width / 2, top, width, height);
  context.fillStyle = share > 0.6 ? INK.healthy : share > 0.3 ? INK.hurt : INK.harm;
  context.fillRect(x - width / 2, top, width * share, height);
}

/** Leaves out a label that would cover another, or an agent. */
function drawLabels(context, spots) {
  const taken = new Set();
  const cellsOf = (x, y, halfWidth, halfHeight) => {
    const cells = [];
    for (let row = Math.floor((y - halfHeight) / LABEL_CELL); row * LABEL_CELL < y + halfHeight; row++) {
      for (let column = Math.floor((x - halfWidth) / LABEL_CELL); column * LABEL_CELL < x + halfWidth; column++) {
        cells.push(row * 4096 + column);
      }
    }
    return cells;
  };
  for (const { x, y } of spots) taken.add(cellsOf(x, y, 0.1, 0.1)[0]);
  for (const { agent, x, y, radius } of spots) {
    const text = activity(agent).slice(0, LONGEST_LABEL);
    const middle = y + Math.max(radius * 1.2 + 8, 2 * LABEL_CELL);
    const cells = cellsOf(x, middle, text.length * 3 + 4, LABEL_CELL);
    if (!text || cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    write(context, text, x, middle + 4, INK.label);
  }
}
