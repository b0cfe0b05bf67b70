import { html } from "lit";

/** What the keys do for the player just now. */
export function playKeys({ id, dead }) {
  if (id === null) return html`<span>Dropping in…</span>`;
  if (dead) return html`<span>You died.</span><span><kbd>E</kbd> revive</span>`;
  return html`<span><kbd>W</kbd><kbd>A</kbd><kbd>S</kbd><kbd>D</kbd> move</span><span><kbd>E</kbd> strike</span>`;
}
