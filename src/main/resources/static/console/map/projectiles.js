import { INK, stroke } from "./ink.js";

/** In world units, and at least so many pixels. */
const STREAK = { length: 0.7, pixels: 3 };

/** Shots fly about this far above the floor that they belong to. */
const FLIGHT_HEIGHT = 1.5;

/** Each projectile is a short streak along its flight. All are one path, since there may be thousands. */
export function drawProjectiles(context, camera, projectiles, gameTick) {
  const length = Math.min(18, Math.max(STREAK.pixels, STREAK.length * camera.scale));
  const at = { x: 0, y: 0 };
  context.beginPath();
  for (const projectile of projectiles.values()) {
    projectile.positionAt(gameTick, at);
    if (camera.hides({ z: at.z - FLIGHT_HEIGHT })) continue;
    const [x, y] = [camera.screenX(at.x), camera.screenY(at.y)];
    if (x < -length || y < -length || x > camera.width + length || y > camera.height + length) continue;
    const { velocity } = projectile;
    const scale = length / Math.hypot(velocity.x, velocity.y);
    context.moveTo(x - velocity.x * scale, y - velocity.y * scale);
    context.lineTo(x, y);
  }
  context.lineCap = "round";
  stroke(context, INK.projectile, length > 2 * STREAK.pixels ? 3 : 1.5);
  context.lineCap = "butt";
}
