import { html, nothing } from "lit";
import { counted, sentence } from "../lib/format.js";
import { button } from "../lib/widgets.js";
import { server } from "../state/server.js";
import { askToSettle } from "./archetype-dialogs.js";

/** What the author should know beyond the text's own faults. */
export function draftNotes(draft) {
  const { name, isDirty, isBehind, saving, latest, importWarnings } = draft;
  const fileFault = server.fileFaults.find(({ archetype }) => archetype === name);
  const refusals = fileFault?.faults.map(({ line, message }) => ({ place: `Line ${line}`, message })) ?? [];
  const changes = importWarnings.map(({ file, line, path, message }) => ({
    place: `${file}:${line} ${path}`,
    message,
  }));
  return html`
    ${isDirty && isBehind && !saving ? overtaken(draft) : nothing}
    ${latest?.file ? hasFile(latest.file) : nothing}
    ${list(`The last save of ${fileFault?.file} was refused`, refusals)}
    ${list(`Imported with ${counted(importWarnings.length, "warning")}`, changes)}`;
}

const overtaken = (draft) => html`
  <p class="note overtaken">
    ${draft.latest ? `Revision ${draft.latest.revision} was saved` : "It was deleted"} elsewhere meanwhile.
    ${draft.latest && draft.canSave ? button("Compare", () => askToSettle(draft)) : nothing}
  </p>`;

const hasFile = (file) => html`
  <p class="note file">Save does not write to <code>${file}</code>, and the next change to that file replaces this text.</p>`;

function list(title, items) {
  if (items.length === 0) return nothing;
  const item = ({ place, message }) => html`<li><code class="faint">${place}</code><p>${sentence(message)}</p></li>`;
  return html`
    <details class="note" open>
      <summary>${title}</summary>
      <ul>${items.map(item)}</ul>
    </details>`;
}
