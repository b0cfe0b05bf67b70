const DRAG_PIXELS = 4;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 32;

/** Turns a mouse or fingers into `hover(pixel)`, `tap(pixel)`, `pan(dx, dy)` and `zoom(factor, pixel)`. */
export function addGestures(element, { hover, tap, pan, zoom }, signal) {
  const down = new Map();
  let dragged = false;
  const on = (type, listener) => element.addEventListener(type, listener, { signal, passive: false });
  const pixelOf = ({ offsetX, offsetY }) => ({ x: offsetX, y: offsetY });
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  on("pointerdown", (event) => {
    if (event.button === 2) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    dragged = down.size > 1 || event.button !== 0;
  });
  on("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    hover(to);
    if (!from || (!dragged && apart(from, to) < DRAG_PIXELS)) return;
    dragged = true;
    const other = [...down.values()].find((finger) => finger !== from);
    if (other) zoom(apart(to, other) / Math.max(1, apart(from, other)), other);
    else pan(from.x - to.x, from.y - to.y);
    down.set(event.pointerId, to);
  });
  on("pointerup", (event) => down.delete(event.pointerId) && !dragged && tap(pixelOf(event)));
  on("pointercancel", (event) => down.delete(event.pointerId));
  on("pointerleave", () => hover(null));
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), pixelOf(event));
  });
}
