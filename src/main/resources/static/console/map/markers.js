import { activity } from "../lib/format.js";
import { circle, INK, stroke, TURN, trace } from "./ink.js";

/** Draws what the selected agent can see, whom it is after, and the way it is going. */
export function drawIntent(context, camera, level, { agent, at, inspection, target }) {
  const { sight, path } = inspection;
  if (agent.dead) return;
  if (sight) {
    const half = (Math.min(360, sight.fov_angle) / 720) * TURN;
    const rim = level.visibleFrom(at, sight.view_distance, agent.facing - half, agent.facing + half);
    trace(context, camera, sight.fov_angle < 360 ? [at, ...rim] : rim);
    context.closePath();
    context.fillStyle = `${INK.accent}12`;
    context.fill();
    stroke(context, `${INK.accent}55`);
    circle(context, camera.screenX(at.x), camera.screenY(at.y), sight.aggro_radius * camera.scale);
    stroke(context, `${INK.accent}44`, 1, [2, 4]);
  }
  if (target) {
    trace(context, camera, [at, target]);
    stroke(context, INK.harm, 1.5, [2, 4]);
  }
  trace(context, camera, [at, ...path]);
  stroke(context, INK.accent, 1.5, [6, 4]);
  context.fillStyle = INK.accent;
  for (const corner of path) context.fillRect(camera.screenX(corner.x) - 2.5, camera.screenY(corner.y) - 2.5, 5, 5);
}

/** Rings an agent and names it, above it or `below`. */
export function drawTag(context, camera, agent, at, color, { name = `${agent.archetype} #${agent.id}`, below } = {}) {
  const [x, y] = [camera.screenX(at.x), camera.screenY(at.y)];
  const radius = Math.max(9, agent.radius * camera.scale * 1.2 + 6);
  circle(context, x, y, radius);
  stroke(context, color, 2);

  const text = [name, activity(agent)].filter(Boolean).join(" · ");
  const width = context.measureText(text).width + 14;
  const top = below ? y + radius + 7 : y - radius - 27;
  context.beginPath();
  context.roundRect(x - width / 2, top, width, 20, 5);
  context.fillStyle = `${INK.void}e6`;
  context.fill();
  stroke(context, `${color}99`);
  context.fillStyle = INK.text;
  context.textAlign = "center";
  context.fillText(text, x, top + 14);
}

/** Shows where the tool would act: its reach, and for the keyboard a crosshair. */
export function drawAim(context, { x, y }, reachPixels, withCrosshair) {
  circle(context, x, y, reachPixels);
  stroke(context, INK.label, 1, [4, 4]);
  if (!withCrosshair) return;
  context.beginPath();
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    context.moveTo(x + dx * 4, y + dy * 4);
    context.lineTo(x + dx * 11, y + dy * 11);
  }
  stroke(context, INK.text, 1.5);
}
