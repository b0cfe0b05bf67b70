import { html } from "lit";
import { api, nullIfMissing } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { options } from "../lib/widgets.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";
import { drafts } from "./drafts.js";

export async function askForRevision(draft) {
  const { revisions } = await api.get(`${draft.path}/revisions`);
  const sources = new Map(revisions.map(({ revision, source }) => [String(revision), source]));
  const numbers = [...sources.keys()];
  openDialog({
    title: `Revisions of ${draft.name}`,
    action: "Open",
    body: html`
      <p>Its text takes the place of what is in the editor. Nothing changes until you save.</p>
      <label>Revision<select name="revision">${options(numbers, numbers[1] ?? numbers[0])}</select></label>`,
    submit: ({ revision }) => draft.edit(sources.get(revision)),
  });
}

export function askToDelete({ name, path, saved }) {
  const verb = saved ? "Delete" : "Discard";
  openDialog({
    title: `${verb} ${name}?`,
    action: verb,
    danger: true,
    body: html`<p>${saved ? "It must not be in use by an agent or another archetype." : "It was never saved."}</p>`,
    submit: async () => {
      if (saved) await api.delete(path).catch(nullIfMissing);
      await server.refresh();
      drafts.forget(name);
      route.amend({ edit: "" });
    },
  });
}
