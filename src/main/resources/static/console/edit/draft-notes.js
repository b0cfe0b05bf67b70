import { html, nothing } from "lit";
import { counted } from "../lib/format.js";
import { server } from "../state/server.js";

/** What the author should know beyond the text's own faults. */
export function draftNotes({ name, isDirty, isBehind, importWarnings }) {
  const fileFault = server.fileFaults.find(({ archetype }) => archetype === name);
  const refusals = fileFault?.faults.map(({ line, message }) => `Line ${line}: ${message}`) ?? [];
  const changes = importWarnings.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return html`
    ${isDirty && isBehind ? overtaken(server.archetype(name).revision) : nothing}
    ${list(`The last save of ${fileFault?.file} was refused`, refusals)}
    ${list(`Imported with ${counted(importWarnings.length, "warning")}`, changes)}`;
}

const overtaken = (revision) => html`
  <p class="note">Revision ${revision} was saved elsewhere meanwhile. Save replaces it, and Revert takes it.</p>`;

function list(title, items) {
  if (items.length === 0) return nothing;
  return html`
    <details class="note" open>
      <summary>${title}</summary>
      <ul>${items.map((text) => html`<li>${text}</li>`)}</ul>
    </details>`;
}
