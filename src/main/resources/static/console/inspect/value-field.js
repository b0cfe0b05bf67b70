import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Component } from "../lib/component.js";
import { datum, rounded } from "../lib/format.js";
import { dispatchKey } from "../lib/keys.js";

const HINTS = { vector: "x, y", agent: "none" };

/** What text stands for. Text that is not of the type goes to the server as it is, which says what is wrong. */
function parse(text, type) {
  if (type === "string") return text;
  if (text.trim() === "") return null;
  const parts = (type === "agent" ? text.replace("#", "") : text).trim().split(/\s*,\s*|\s+/);
  if (parts.every((part) => part !== "" && Number.isFinite(Number(part)))) {
    const [x, y, z] = parts.map(Number);
    if (parts.length === 1) return x;
    if (type === "vector" && parts.length <= 3) return { x, y, z };
  }
  try {
    // A number too large to hold would be sent as null.
    const value = JSON.parse(text);
    return typeof value === "number" ? text : value;
  } catch {
    return text;
  }
}

/** One variable. It shows the server's value but while it is typed in, and emits `commit` on Enter. */
class ValueField extends Component {
  /** `lock` is why it cannot be changed, if it cannot. */
  static properties = { name: {}, type: {}, value: {}, lock: {}, isEdited: { state: true } };

  render() {
    const { name, type, value, lock } = this;
    if (type === "bool") {
      return html`
        <label class="check" title=${lock || nothing}>
          <input type="checkbox" name=${name} aria-label=${name} .checked=${live(value)} ?disabled=${lock}
            @change=${({ target }) => this.#commit(target.checked)}>
          <code>${value}</code>
        </label>`;
    }
    return html`
      <input name=${name} aria-label=${name} class=${this.isEdited ? "edited" : ""} placeholder=${HINTS[type] ?? ""}
        title=${lock || "Enter writes it, and Esc leaves it as it is"} autocomplete="off" spellcheck="false"
        ?readonly=${lock} @input=${() => Object.assign(this, { isEdited: true })} @keydown=${this.#onKey}
        @blur=${this.#onBlur}>`;
  }

  updated() {
    const input = this.querySelector("input");
    if (this.type === "bool" || this.isEdited || input.value === this.#text) return;
    input.value = this.#text;
    // Or what is typed next would be added to a value that the user has not seen.
    if (input === document.activeElement) input.select();
  }

  get #text() {
    if (this.value === null) return "";
    return typeof this.value === "number" ? rounded(this.value, 6) : datum(this.value);
  }

  #commit(value) {
    this.emit("commit", value);
    this.requestUpdate();
  }

  #onKey(event) {
    const input = event.target;
    const write = () => {
      if (this.isEdited && !this.lock) this.#commit(parse(input.value, this.type));
      input.blur();
    };
    dispatchKey(event, { Enter: write });
  }

  /** A look at another window keeps the text. */
  #onBlur({ target }) {
    if (target !== document.activeElement) this.isEdited = false;
  }
}

customElements.define("value-field", ValueField);
