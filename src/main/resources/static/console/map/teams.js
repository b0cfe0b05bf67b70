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

const COLORS = {
  blue: "#58a6ff",
  red: "#ff7468",
  orange: "#ffa657",
  yellow: "#ffe066",
  green: "#6bdc8b",
  purple: "#c79bff",
  cyan: "#5fe0e6",
  pink: "#ff9bd2",
  white: "#dfe6f0",
};
/** The other colours and shapes are left to the sides that most worlds have. */
const SPARE = { colors: ["green", "purple", "cyan", "pink", "white"], shapes: ["square", "hexagon", "cross", "wedge"] };
const COLOR_WORD = new RegExp(`(?<![a-z])(${Object.keys(COLORS).join("|")})(?![a-z])`, "i");

/** A look is written as its colour and its shape. */
const FIXED = [
  ["blue", "blue circle"],
  ["red", "red diamond"],
  ["green", "green square"],
  ["purple", "purple triangle"],
  ["orange", "orange hexagon"],
  ["yellow", "yellow cross"],
  ["pink", "pink wedge"],
  ["monsters", "orange triangle"],
  ["player", "yellow star"],
  ["players", "yellow circle"],
];

const STORAGE_KEY = "throng.looks";
/** Kept across a reload, since of two names that ask for one look the first to be seen gets it. */
const given = new Map([...FIXED, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]")]);
const byTeam = new Map();
const byName = new Map();

/** `{color, shape}`. It follows from the team's name, and no two teams share one until all are taken. */
export function lookOf(team) {
  if (!byTeam.has(team)) {
    const name = given.get(team) ?? give(team);
    const [color, shape] = name.split(" ");
    if (!byName.has(name)) byName.set(name, { color: COLORS[color], shape: SHAPES[shape] });
    byTeam.set(team, byName.get(name));
  }
  return byTeam.get(team);
}

function give(team) {
  const said = team.match(COLOR_WORD)?.[0].toLowerCase();
  const hash = [...team].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 1_000_003, 0);
  const fromHash = (colors, shapes) => {
    const looks = shapes.flatMap((shape) => colors.map((color) => `${color} ${shape}`));
    return looks.map((_, i) => looks[(hash + i) % looks.length]);
  };
  const colors = said ? [said] : SPARE.colors;
  const inTurn = [...fromHash(colors, SPARE.shapes), ...fromHash(colors, Object.keys(SHAPES))];
  const taken = new Set(given.values());
  const free = inTurn.find((look) => !taken.has(look));
  if (free) sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...given.set(team, free)].slice(FIXED.length)));
  return free ?? inTurn[0];
}

export function teamMark(team) {
  const { color, shape } = lookOf(team);
  return html`<svg class="mark" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true"><path d=${shape} fill=${color} /></svg>`;
}
