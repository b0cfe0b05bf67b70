import { circle, INK, stroke, trace, traceAreas, write } from "./ink.js";

/** A name is left out where the thing is smaller than this on screen. */
const LEAST_NAMED_PIXELS = 24;
const ARROW_PIXELS = 9;

/** A tint: blue where it slows agents or paths avoid it. */
export function drawRegion(context, camera, { name, areas, speed_scale, cost }) {
  const color = speed_scale < 1 || cost > 1 ? INK.slowRegion : INK.region;
  traceAreas(context, camera, areas);
  context.fillStyle = `${color}38`;
  context.fill();
  if (areas.length > 0) writeName(context, camera, name, areas[0], color);
}

/** Solid if it blocks sight, dark if it can be seen over, and only an outline while it is open. */
export function drawObstacle(context, camera, { name, points, enabled, blocks }) {
  trace(context, camera, points);
  context.closePath();
  if (enabled) {
    const seenOver = blocks.includes("sight") ? INK.door : INK.pit;
    context.fillStyle = blocks.includes("movement") ? seenOver : `${INK.door}66`;
    context.fill();
  }
  stroke(context, INK.doorEdge, 1.25, enabled ? [] : [3, 4]);
  writeName(context, camera, name, points, INK.doorEdge);
}

/** An arrow, with a head at each end that it leads to. */
export function drawLink(context, camera, { name, from, to, two_way, enabled }) {
  const color = enabled ? INK.link : INK.dead;
  trace(context, camera, [from, to]);
  stroke(context, color, 1.5, enabled ? [] : [3, 4]);
  context.fillStyle = color;
  drawHead(context, camera, from, to);
  if (two_way) drawHead(context, camera, to, from);
  else {
    circle(context, camera.screenX(from.x), camera.screenY(from.y), 3);
    context.fill();
  }
  writeName(context, camera, name, [from, to], color, -8);
}

function drawHead(context, camera, from, to) {
  const [x, y] = [camera.screenX(to.x), camera.screenY(to.y)];
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  context.beginPath();
  context.moveTo(x, y);
  for (const angle of [back - 0.45, back + 0.45]) {
    context.lineTo(x + ARROW_PIXELS * Math.cos(angle), y + ARROW_PIXELS * Math.sin(angle));
  }
  context.fill();
}

function writeName(context, camera, name, points, color, drop = 4) {
  const [across, down] = ["x", "y"].map((axis) => {
    const least = points.reduce((low, point) => Math.min(low, point[axis]), Infinity);
    const most = points.reduce((high, point) => Math.max(high, point[axis]), -Infinity);
    return { middle: (least + most) / 2, pixels: (most - least) * camera.scale };
  });
  if (Math.max(across.pixels, down.pixels) < LEAST_NAMED_PIXELS) return;
  write(context, name, camera.screenX(across.middle), camera.screenY(down.middle) + drop, color);
}
