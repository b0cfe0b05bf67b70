import { html } from "lit";
import { counted } from "../lib/format.js";
import { none } from "../lib/widgets.js";

const CONTEXT_LINES = 2;
/** Past this many pairs of lines, all between the first and the last change counts as replaced. */
const MOST_PAIRS = 4_000_000;
const SIGNS = { removed: "−", added: "+", kept: " " };

/** The lines of two texts in order, each `kept`, `removed` or `added`, with its index `before` and `after`. */
export function compareLines(oldText, newText) {
  const [old, fresh] = [oldText, newText].map((text) => text.split("\n"));
  const isRemoved = removals(old, fresh);
  const rows = [];
  let [before, after] = [0, 0];
  while (before < old.length || after < fresh.length) {
    let kind = "added";
    if (old[before] === fresh[after]) kind = "kept";
    else if (after === fresh.length || (before < old.length && isRemoved(before, after))) kind = "removed";
    rows.push({ kind, text: kind === "added" ? fresh[after] : old[before], before, after });
    if (kind !== "added") before++;
    if (kind !== "removed") after++;
  }
  return rows;
}

/** Tells, where two lines differ, whether dropping the old one keeps the most lines in common. */
function removals(old, fresh) {
  let [start, oldEnd, freshEnd] = [0, old.length, fresh.length];
  while (start < Math.min(oldEnd, freshEnd) && old[start] === fresh[start]) start++;
  while (start < Math.min(oldEnd, freshEnd) && old[oldEnd - 1] === fresh[freshEnd - 1]) {
    oldEnd--;
    freshEnd--;
  }
  const [height, width] = [oldEnd - start, freshEnd - start];
  if (height * width > MOST_PAIRS) return (before) => before < oldEnd;
  const common = Array.from({ length: height + 1 }, () => new Uint32Array(width + 1));
  for (let i = height - 1; i >= 0; i--) {
    for (let j = width - 1; j >= 0; j--) {
      const isSame = old[start + i] === fresh[start + j];
      common[i][j] = isSame ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  return (before, after) => {
    const [i, j] = [before - start, after - start];
    return i < height && (j >= width || common[i + 1][j] >= common[i][j + 1]);
  };
}

/** What changes from one `{label, text}` to another. */
export function difference(from, to) {
  if (from.text === to.text) return none("The two are the same.");
  const rows = compareLines(from.text, to.text);
  const isNearChange = (index) =>
    rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(({ kind }) => kind !== "kept");
  const parts = [];
  for (const [index, row] of rows.entries()) {
    if (isNearChange(index)) parts.push(row);
    else if (parts.at(-1)?.skipped) parts.at(-1).skipped++;
    else parts.push({ skipped: 1 });
  }
  return html`
    <figure class="difference">
      <figcaption>
        <span class="bad">${SIGNS.removed} ${from.label}</span> <span class="good">${SIGNS.added} ${to.label}</span>
      </figcaption>
      <ul tabindex="0">${parts.map(part)}</ul>
    </figure>`;
}

function part({ skipped, kind, text, before, after }) {
  if (skipped) return html`<li class="skipped">${counted(skipped, "unchanged line")}</li>`;
  const number = (kind === "removed" ? before : after) + 1;
  return html`<li class=${kind}><span class="faint">${number}</span><code>${SIGNS[kind]} ${text}</code></li>`;
}
