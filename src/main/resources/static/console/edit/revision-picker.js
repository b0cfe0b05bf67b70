import { html } from "lit";
import { Component } from "../lib/component.js";
import { difference } from "./difference.js";
import { withPlainLines } from "./draft.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** A form's field `revision`, with how that differs from the `edited` text or from another of the `revisions`. */
class RevisionPicker extends Component {
  static properties = { chosen: { state: true }, compared: { state: true } };

  render() {
    const revisions = this.revisions.map(({ revision, saved_at, source }) => ({
      value: String(revision),
      label: `Revision ${revision}`,
      time: saved_at && TIME.format(new Date(saved_at)),
      text: withPlainLines(source),
    }));
    const texts = [{ value: "", ...this.edited }, ...revisions];
    const find = (wanted) => texts.find(({ value }) => value === wanted);
    const chosen = find(this.chosen) ?? revisions.find(({ text }) => text !== this.edited.text) ?? revisions[0];
    const compared = find(this.compared) ?? texts[0];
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
