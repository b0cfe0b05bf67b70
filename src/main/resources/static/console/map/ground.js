import { drawLink, drawObstacle, drawRegion } from "./features.js";
import { INK, stroke, trace, traceAreas } from "./ink.js";

const SMALLEST_CELL_PIXELS = 36;

/** The side of a grid cell in world units: 1, 2 or 5 times a power of ten. */
export function cellSize({ scale }) {
  const least = SMALLEST_CELL_PIXELS / scale;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((times) => times * power >= least);
}

/** Draws the floor, its grid and the level. */
export function drawGround(context, camera, { bounds, floors, walls, regions, obstacles, links }) {
  const topLeft = camera.toWorld({ x: -2, y: -2 });
  const bottomRight = camera.toWorld({ x: camera.width + 2, y: camera.height + 2 });
  const { min, max } = bounds ?? { min: topLeft, max: bottomRight };
  trace(context, camera, [min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }]);
  context.closePath();
  context.fillStyle = floors ? INK.void : INK.floor;
  context.fill();
  stroke(context, INK.border, 1.5);

  context.save();
  context.clip();
  context.fillStyle = INK.grid;
  const cell = cellSize(camera);
  for (let x = Math.ceil(topLeft.x / cell) * cell; x < bottomRight.x; x += cell) {
    context.fillRect(Math.round(camera.screenX(x)), 0, 1, camera.height);
  }
  for (let y = Math.ceil(topLeft.y / cell) * cell; y < bottomRight.y; y += cell) {
    context.fillRect(0, Math.round(camera.screenY(y)), camera.width, 1);
  }
  context.restore();

  floors?.draw(context, camera);
  const isShown = (points) => !points.every((point) => camera.hides(point));
  for (const region of regions) if (isShown(region.areas.flat())) drawRegion(context, camera, region);
  // Edges go under the fill, so that walls that touch or overlap read as one.
  traceAreas(context, camera, walls);
  stroke(context, INK.wallEdge, 2);
  context.fillStyle = INK.wall;
  context.fill();
  for (const obstacle of obstacles.values()) if (isShown(obstacle.points)) drawObstacle(context, camera, obstacle);
  for (const link of links.values()) if (isShown([link.from, link.to])) drawLink(context, camera, link);
}
