import { html } from "lit";
import { api } from "../lib/api.js";
import { Component } from "../lib/component.js";
import { sentence } from "../lib/format.js";
import { untilAnswered } from "../lib/poll.js";
import { difference } from "./difference.js";
import { withPlainLines } from "./draft.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** The revisions of the archetype at `path`, with how the chosen one differs from the `edited` text or from another. */
class RevisionPicker extends Component {
  static properties = {
    revisions: { state: true },
    fault: { state: true },
    chosen: { state: true },
    compared: { state: true },
  };

  async firstUpdated() {
    try {
      const { revisions } = await untilAnswered(() => api.get(`${this.path}/revisions`), this.signal);
      this.revisions = revisions.map(({ revision, saved_at, source }) => ({
        value: String(revision),
        label: `Revision ${revision}`,
        time: saved_at && TIME.format(new Date(saved_at)),
        text: withPlainLines(source),
      }));
      this.chosen = (this.revisions.find(({ text }) => text !== this.edited.text) ?? this.revisions[0]).value;
    } catch (error) {
      this.fault = sentence(error.message);
    }
  }

  chosenText() {
    if (!this.revisions) throw new Error("no revision is chosen");
    return this.revisions.find(({ value }) => value === this.chosen).text;
  }

  render() {
    const { revisions, fault } = this;
    if (!revisions) return html`<p class=${fault ? "bad" : "faint"} role="status">${fault ?? "Reading them…"}</p>`;
    const texts = [{ value: "", ...this.edited }, ...revisions];
    const [chosen, compared] = [this.chosen, this.compared ?? ""].map((wanted) =>
      texts.find(({ value }) => value === wanted),
    );
    return html`
      <div class="pair">
        <label>Revision${this.#select("revision", "chosen", revisions, chosen)}</label>
        <label>Compared with${this.#select("compared", "compared", texts, compared)}</label>
      </div>
      ${difference(compared, chosen)}`;
  }

  #select(name, property, texts, selected) {
    const option = ({ value, label, time }) =>
      html`<option value=${value} .selected=${value === selected.value}>${label}${time ? ` · ${time}` : ""}</option>`;
    return html`
      <select name=${name} @change=${({ target }) => Object.assign(this, { [property]: target.value })}>
        ${texts.map(option)}
      </select>`;
  }
}

customElements.define("revision-picker", RevisionPicker);
