import { html } from "lit";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a grid of 16. */
const PATHS = {
  back: "M12.5 3.5v9L6 8zM3.5 3.5v9",
  blast: `${ring(8, 8, 2.5)}M8 1v2M8 13v2M1 8h2M13 8h2M3 3l1.5 1.5M11.5 11.5L13 13M3 13l1.5-1.5M11.5 4.5L13 3`,
  branch: `${ring(4, 12.5, 1.5)}${ring(12, 4, 1.5)}M4 2v9M12 5.5c0 3-8 2-8 5`,
  check: "M3 8.5l3.5 3.5L13 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  code: "M5 4L1.5 8 5 12M11 4l3.5 4L11 12M9 3L7 13",
  down: "M4 6l4 4 4-4",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  follow: `${ring(8, 8, 4.5)}${ring(8, 8, 0.5)}M8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15`,
  fresh: ring(8, 8, 2.5),
  graph: "M1.5 6h4v4h-4zM10.5 1.5h4v4h-4zM10.5 10.5h4v4h-4zM5.5 8H8M10.5 3.5H8v9h2.5",
  heart: "M8 13.5S2 10 2 6a3 3 0 0 1 6-1 3 3 0 0 1 6 1c0 4-6 7.5-6 7.5z",
  help: `${ring(8, 8, 6.5)}M6.2 6.3A1.8 1.8 0 1 1 8 8.2v.8M8 11.3v.1`,
  history: "M2 8a6 6 0 1 0 2-4.5L2 5.5M2 2.5v3h3M8 5v3l2 1.5",
  hit: "M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z",
  key: `${ring(5, 11, 3)}M7.2 8.8L14 2M11.5 4.5l2 2`,
  label: "M3 5V3h10v2M8 3v10M6 13h4",
  map: "M1.5 4l4.3-1.5L10.2 4l4.3-1.5V12l-4.3 1.5L5.8 12l-4.3 1.5zM5.8 2.5V12M10.2 4v9.5",
  minus: "M3 8h10",
  pad: "M4.5 4h7a3.5 3.5 0 0 1 3.5 3.5V11a1.8 1.8 0 0 1-3.3 1l-.7-1H5l-.7 1A1.8 1.8 0 0 1 1 11V7.5A3.5 3.5 0 0 1 4.5 4zM5 6.2v2.6M3.7 7.5h2.6M11 7.5h.1",
  pause: "M5.5 3v10M10.5 3v10",
  play: "M4.5 3v10L13 8z",
  plus: "M3 8h10M8 3v10",
  pointer: "M3 2l10.5 5L9 9l-2 4.5z",
  right: "M6 4l4 4-4 4",
  spawn: `${ring(8, 8, 6)}M5.5 8h5M8 5.5v5`,
  step: "M3.5 3.5v9L10 8zM12.5 3.5v9",
  timer: "M4 2h8M4 14h8M5 2c0 5 6 7 6 12M11 2c0 5-6 7-6 12",
  trash: "M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4",
  upload: "M8 10.5V2M4.5 5.5L8 2l3.5 3.5M2.5 10.5V14h11v-3.5",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
};

export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
