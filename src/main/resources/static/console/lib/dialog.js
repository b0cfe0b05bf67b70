import { html, nothing, render } from "lit";
import { notices } from "../state/notices.js";
import { uniqueWord } from "./api.js";
import { sentence } from "./format.js";
import { untilAnswered } from "./poll.js";

/**
 * Shows a form in a modal dialog. With no `submit` it only informs. `other` is a second way to go on, as
 * `{action, submit}`.
 *
 * `submit` gets the fields by name. If it is refused, the dialog stays open and says why. While the server cannot be
 * reached it is repeated, so it must be safe to repeat: its second argument is headers that make a request so. Its
 * third is a signal that aborts when the dialog closes.
 */
export function openDialog({ title, body, action, danger = false, submit, other }) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const open = new AbortController();
  const onSubmit = async (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target));
    const chosen = event.submitter?.value === "other" ? other.submit : submit;
    const headers = { "Idempotency-Key": uniqueWord() };
    const once = async () => {
      try {
        await chosen(fields, headers, open.signal);
      } catch (error) {
        if (error.isUnreachable) show({ busy: true, fault: "The server did not answer. Trying again…" });
        throw error;
      }
    };
    show({ busy: true });
    try {
      await untilAnswered(once, open.signal);
      dialog.close();
    } catch (error) {
      if (dialog.open) show({ fault: sentence(error.message) });
      else notices.show(error.message, "error");
    }
  };
  const confirm = (busy) => html`<button class=${danger ? "danger" : "primary"} ?disabled=${busy}>${action}</button>`;
  const show = ({ busy, fault }) =>
    render(
      html`
        <form @submit=${onSubmit}>
          <h2>${title}</h2>
          ${body}
          <p class="fault" role="alert">${fault}</p>
          <footer>
            <button type="button" @click=${() => dialog.close()}>${submit ? "Cancel" : "Close"}</button>
            ${other ? html`<button value="other" ?disabled=${busy}>${other.action}</button>` : nothing}
            ${submit ? confirm(busy) : nothing}
          </footer>
        </form>`,
      dialog,
    );
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => {
    open.abort();
    dialog.remove();
  });
  show({});
  dialog.showModal();
}

export const nameField = (value = "") => html`
  <label>Name
    <input name="name" value=${value} required maxlength="64" pattern="[A-Za-z0-9_\\-]+" autocomplete="off"
      title="Letters, digits, _ and -">
  </label>`;
