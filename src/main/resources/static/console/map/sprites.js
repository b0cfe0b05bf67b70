import { INK } from "./ink.js";
import { EXTENT, lookOf } from "./teams.js";

/** In device pixels. A larger agent is a sprite stretched. */
const LARGEST_RADIUS = 96;

const byLook = new Map();

/** Draws an agent's body. Copying a picture costs a fraction of filling a shape. */
export function drawBody(context, team, x, y, radius) {
  const half = Math.ceil(radius * EXTENT * devicePixelRatio);
  const size = half / devicePixelRatio;
  const sprite = spriteOf(lookOf(team), Math.min(half, LARGEST_RADIUS * EXTENT));
  context.drawImage(sprite, x - size, y - size, 2 * size, 2 * size);
}

function spriteOf(look, half) {
  if (!byLook.has(look)) byLook.set(look, new Map());
  const sizes = byLook.get(look);
  if (!sizes.has(half)) sizes.set(half, paint(look, half));
  return sizes.get(half);
}

function paint({ color, shape }, half) {
  const canvas = new OffscreenCanvas(2 * half, 2 * half);
  const context = canvas.getContext("2d");
  const outline = new Path2D(shape);
  const scale = (0.9 * half) / EXTENT;
  context.setTransform(scale, 0, 0, scale, half, half);
  // A dark edge keeps agents apart in a melee.
  Object.assign(context, { strokeStyle: INK.void, lineWidth: 0.4, lineJoin: "round", fillStyle: color });
  context.stroke(outline);
  context.fill(outline);
  return canvas.transferToImageBitmap();
}
