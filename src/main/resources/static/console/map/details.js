import { activity } from "../lib/format.js";
import { circle, INK, stroke, TURN, write } from "./ink.js";
import { lookOf } from "./teams.js";

/** A smaller agent shows its health only once it is hurt. */
const FULL_BAR_PIXELS = 12;
const LABEL_CELL = 8;
const LONGEST_LABEL = 24;

export function drawCross(context, { x, y, radius }) {
  const arm = radius * 0.7;
  context.beginPath();
  context.moveTo(x - arm, y - arm);
  context.lineTo(x + arm, y + arm);
  context.moveTo(x + arm, y - arm);
  context.lineTo(x - arm, y + arm);
  stroke(context, INK.dead, 1.5);
}

export function drawFlash(context, { agent, x, y, radius }) {
  if (agent.flash <= 0) return;
  circle(context, x, y, radius);
  context.fillStyle = `rgb(255 255 255 / ${agent.flash})`;
  context.fill();
}

/** A small arrowhead at the agent's rim. */
export function drawFacing(context, { agent, x, y, radius }) {
  const [dx, dy] = [Math.cos(agent.facing), Math.sin(agent.facing)];
  const size = Math.min(6, 0.8 + radius * 0.3);
  const [baseX, baseY] = [x + dx * radius * 0.75, y + dy * radius * 0.75];
  context.beginPath();
  context.moveTo(baseX + dx * size * 1.8, baseY + dy * size * 1.8);
  context.lineTo(baseX - dy * size * 0.8, baseY + dx * size * 0.8);
  context.lineTo(baseX + dy * size * 0.8, baseY - dx * size * 0.8);
  context.fillStyle = INK.text;
  context.fill();
}

/** A clip that plays once, such as an attack, is a ring that closes as it goes. */
export function drawSwing(context, { agent, x, y, radius }, gameTick) {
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

/** Status effects are a ring, with one arc for each. */
export function drawStatus(context, { agent: { effects }, x, y, radius }) {
  const arc = TURN / effects.length;
  const gap = effects.length > 1 ? 0.2 : 0;
  for (let i = 0; i < effects.length; i++) {
    context.beginPath();
    context.arc(x, y, radius * 1.2 + 9, i * arc + gap, (i + 1) * arc - gap);
    stroke(context, INK.effect, 2, [3, 2]);
  }
}

export function drawHealth(context, { agent, x, y, radius }) {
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

/** Leaves out a label that would cover another, or one of `all` the agents. */
export function drawLabels(context, spots, all) {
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
  for (const { x, y } of all) taken.add(cellsOf(x, y, 0.1, 0.1)[0]);
  for (const { agent, x, y, radius } of spots) {
    const text = activity(agent).slice(0, LONGEST_LABEL);
    const middle = y + Math.max(radius * 1.2 + 8, 2 * LABEL_CELL);
    const cells = cellsOf(x, middle, text.length * 3 + 4, LABEL_CELL);
    if (!text || cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    write(context, text, x, middle + 4, INK.label);
  }
}
