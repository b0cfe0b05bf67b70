import { html, nothing } from "lit";
import { api, nullIfMissing } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { notices } from "../state/notices.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";
import { difference } from "./difference.js";
import { drafts } from "./drafts.js";
import "./revision-picker.js";

const yours = ({ text }) => ({ label: "Your text", text });
const stored = ({ revision, source }) => ({ label: `Revision ${revision}`, text: source });

/** Resolves to whether it is saved. If not, the user is being asked what to do about a save made elsewhere. */
export async function save(draft, over) {
  const revision = await draft.save(over);
  if (revision === null) askToSettle(draft);
  else notices.show(`Saved ${draft.name} as revision ${revision}.`);
  return revision !== null;
}

export function askToSettle(draft) {
  const { name, latest } = draft;
  const changed = () => html`
    <p>Saving yours makes the changes below, and keeps theirs among the revisions. To combine the two, cancel and edit.</p>
    ${difference(stored(latest), yours(draft))}`;
  openDialog({
    title: `${name} was ${latest ? "saved" : "deleted"} elsewhere`,
    body: latest ? changed() : html`<p>Saving yours makes it again.</p>`,
    other: latest && { action: "Take theirs", submit: () => draft.take(latest) },
    action: "Save mine",
    danger: latest !== null,
    submit: () => save(draft, latest),
  });
}

export function askToRevert(draft) {
  const { name, latest } = draft;
  openDialog({
    title: `Drop your changes to ${name}?`,
    action: "Revert",
    danger: true,
    body: difference(yours(draft), stored(latest)),
    submit: () => draft.take(latest),
  });
}

export function askForRevision(draft) {
  const picker = Object.assign(document.createElement("revision-picker"), { path: draft.path, edited: yours(draft) });
  openDialog({
    title: `Revisions of ${draft.name}`,
    action: "Open",
    body: html`${picker}<p>Open puts its text in the editor. Nothing changes until you save.</p>`,
    submit: server.allows("admin") ? () => draft.edit(picker.chosenText()) : undefined,
  });
}

export function askToDelete({ name, path, latest, saved }) {
  const isStored = saved !== null && latest !== null;
  const verb = isStored ? "Delete" : "Discard";
  openDialog({
    title: `${verb} ${name}?`,
    action: verb,
    danger: true,
    body: html`
      <p>${isStored ? "It must not be in use by an agent or another archetype." : "Its text is saved nowhere."}</p>
      ${isStored && latest.file ? html`<p>The next start brings it back from ${latest.file}.</p>` : nothing}`,
    submit: async () => {
      if (isStored) await api.delete(path, { headers: { "If-Match": latest.etag } }).catch(nullIfMissing);
      await server.refresh();
      drafts.forget(name);
      route.amend({ edit: "" });
    },
  });
}
