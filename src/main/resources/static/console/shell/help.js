import { html } from "lit";
import { openDialog } from "../lib/dialog.js";

const KEYS = {
  Map: [
    ["1 … 5", "Choose a tool"],
    ["← ↑ ↓ →", "Pan"],
    ["Enter", "Use the tool at the centre"],
    ["+ − 0", "Zoom in, out, to fit"],
    ["[ ]", "Previous, next agent on screen"],
    ["F", "Follow the selected agent"],
    ["L", "Show or hide labels"],
    ["Esc", "Close, put down, deselect"],
  ],
  Time: [
    ["Space", "Freeze or resume"],
    [", .", "One tick back, on"],
    ["< >", "One second back, on"],
  ],
  Tree: [
    ["↑ ↓ ← →", "Move, fold and unfold"],
    ["B", "Set or clear a breakpoint"],
    ["G", "Show it as a graph"],
  ],
  Player: [
    ["W A S D", "Move"],
    ["E", "Strike, or revive"],
  ],
  Editor: [
    ["Ctrl S", "Save"],
    ["Ctrl Space", "Complete a word"],
    ["Ctrl /", "Comment lines"],
    ["Esc", "Leave the text"],
  ],
};

export function showHelp() {
  const key = (name) => (name === "…" ? " … " : html`<kbd>${name}</kbd>`);
  const row = ([keys, meaning]) => html`<dt>${keys.split(" ").map(key)}</dt><dd>${meaning}</dd>`;
  const group = ([title, rows]) => html`<section><h3>${title}</h3><dl>${rows.map(row)}</dl></section>`;
  openDialog({ title: "Keys", body: html`<div class="help">${Object.entries(KEYS).map(group)}</div>` });
}
