import { html, nothing, render } from "lit";
import { sentence } from "./format.js";

/**
 * Shows a form in a modal dialog. `submit` gets its fields by name; if that throws, the dialog stays open and says why.
 * With no `submit` it only informs. `other` is a second way to go on, as `{action, submit}`.
 */
export function openDialog({ title, body, action, danger = false, submit, other }) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const onSubmit = async (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target));
    show({ busy: true });
    try {
      await (event.submitter?.value === "other" ? other.submit : submit)(fields);
      dialog.close();
    } catch (error) {
      show({ fault: sentence(error.message) });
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
  dialog.addEventListener("close", () => dialog.remove());
  show({});
  dialog.showModal();
}

export const nameField = (value = "") => html`
  <label>Name
    <input name="name" value=${value} required maxlength="64" pattern="[A-Za-z0-9_\\-]+" autocomplete="off"
      title="Letters, digits, _ and -">
  </label>`;
