import { html } from "lit";

/** Half the side of a square that holds any shape with its edge, in radii. */
export const EXTENT = 1.5;

/** Outlines of radius about 1. Teams differ in shape as well as in colour. */
const SHAPES = {
  circle: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  diamond: "M0-1.25L1.25 0 0 1.25-1.25 0z",
  square: "M-.88-.88h1.76v1.76h-1.76z",
  triangle: "M0-1.25L1.2.9h-2.4z",
  hexagon: "M-1.1 0l.55-.95h1.1L1.1 0 .55.95h-1.1z",
  star: "M0-1.35L.42-.52 1.3-.4.66.25.82 1.15 0 .72-.82 1.15-.66.25-1.3-.4-.42-.52z",
  cross: "M-.42-1.1h.84v.68h.68v.84H.42v.68h-.84V.42h-.68v-.84h.68z",
  wedge: "M0 1.25L1.2-.9h-2.4z",
};

/** A team whose name says one of `words` gets that look. */
const LOOKS = [
  { color: "#58a6ff", shape: SHAPES.circle, words: /blue/i },
  { color: "#ff7468", shape: SHAPES.diamond, words: /red|monster|enem/i },
  { color: "#6bdc8b", shape: SHAPES.square, words: /green/i },
  { color: "#c79bff", shape: SHAPES.triangle, words: /purple|violet/i },
  { color: "#ffa657", shape: SHAPES.hexagon, words: /orange/i },
  { color: "#ffe066", shape: SHAPES.star, words: /yellow|gold|player|hero/i },
  { color: "#5fe0e6", shape: SHAPES.cross, words: /cyan|teal/i },
  { color: "#ff9bd2", shape: SHAPES.wedge, words: /pink/i },
];

const byTeam = new Map();

/** `{color, shape}`. No two teams share a look until all are taken. */
export function lookOf(team) {
  if (!byTeam.has(team)) {
    const taken = new Set(byTeam.values());
    const free = LOOKS.filter((look) => !taken.has(look));
    const named = LOOKS.find(({ words }) => words.test(team));
    const isColourWord = /^(red|blue|green|yellow|orange|purple|pink)$/i.test(team);
    // Red and blue are handed out last, since teams of those names may yet appear.
    const spare = free.find((look) => LOOKS.indexOf(look) > 1) ?? free[0] ?? LOOKS[byTeam.size % LOOKS.length];
    byTeam.set(team, isColourWord || free.includes(named) ? named : spare);
  }
  return byTeam.get(team);
}

export function teamMark(team) {
  const { color, shape } = lookOf(team);
  return html`<svg class="mark" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true"><path d=${shape} fill=${color} /></svg>`;
}
