import { html } from "lit";
import { live } from "lit/directives/live.js";
import { Component } from "../lib/component.js";
import { datum, rounded } from "../lib/format.js";
import { dispatchKey } from "../lib/keys.js";

const HINTS = { vector: "x, y", agent: "none" };

/** What text stands for. Text that is not of the type goes to the server as it is, which says what is wrong. */
function parse(text, type) {
  if (type === "string") return text;
  if (text.trim() === "") return null;
  const parts = text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map(Number);
  if (type === "vector" && parts.length === 2 && parts.every(Number.isFinite)) return { x: parts[0], y: parts[1] };
  try {
    return JSON.parse(type === "agent" ? text.replace("#", "") : text);
  } catch {
    return text;
  }
}

/** One variable. It follows the live value until it has the focus, and emits `commit` with a new one. */
class ValueField extends Component {
  static properties = { name: {}, type: {}, value: {}, disabled: {} };

  render() {
    if (this.type === "bool") {
      return html`
        <label class="check">
          <input type="checkbox" name=${this.name} aria-label=${this.name} .checked=${live(this.value)}
            ?disabled=${this.disabled} @change=${({ target }) => this.emit("commit", target.checked)}>
          <code>${this.value}</code>
        </label>`;
    }
    return html`
      <input name=${this.name} aria-label=${this.name} placeholder=${HINTS[this.type] ?? ""}
        autocomplete="off" spellcheck="false" ?readonly=${this.disabled}
        @keydown=${this.#onKey} @blur=${() => this.requestUpdate()}
        @change=${({ target }) => this.emit("commit", parse(target.value, this.type))}>`;
  }

  updated() {
    const input = this.querySelector("input");
    if (this.type !== "bool" && input !== document.activeElement) input.value = this.#text;
  }

  get #text() {
    if (this.value === null) return "";
    return typeof this.value === "number" ? rounded(this.value, 6) : datum(this.value);
  }

  #onKey(event) {
    dispatchKey(event, {
      Escape: () => {
        event.target.value = this.#text;
        event.target.blur();
      },
    });
  }
}

customElements.define("value-field", ValueField);
