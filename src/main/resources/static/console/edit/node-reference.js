import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { none } from "../lib/widgets.js";

/** Every node and module with its properties. The one that the cursor is in, `current`, opens by itself. */
class NodeReference extends Component {
  static properties = { nodeTypes: {}, current: {}, search: { state: true } };

  render() {
    const words = (this.search ?? "").trim().toLowerCase();
    const matches = this.nodeTypes.filter(({ type, summary }) => `${type} ${summary}`.toLowerCase().includes(words));
    const groups = [...Map.groupBy(matches, ({ group }) => group)];
    return html`
      <header class="bar">
        <h2>Nodes</h2>
        <input type="search" placeholder="Search" aria-label="Search the nodes"
          @input=${({ target }) => Object.assign(this, { search: target.value })}>
      </header>
      <div class="scroll">
        ${groups.map(([group, types]) => html`<h3>${group}</h3>${types.map((type) => this.#entry(type))}`)}
        ${words && matches.length === 0 ? none("No node matches.") : nothing}
      </div>`;
  }

  updated(changed) {
    if (!changed.has("current")) return;
    this.querySelector(".current")?.scrollIntoView({ block: "start" });
  }

  #entry({ type, summary, main, properties }) {
    const isCurrent = type === this.current;
    return html`
      <details class=${isCurrent ? "current" : ""} .open=${isCurrent}>
        <summary><code>${type}</code><span class="faint cut">${prose(summary)}</span></summary>
        <p>${prose(summary)}</p>
        <dl>${properties.map((entry) => property(entry, entry.name === main))}</dl>
      </details>`;
  }
}

/** The reference marks names with backticks. */
const prose = (text) => text.split("`").map((part, i) => (i % 2 === 1 ? html`<code>${part}</code>` : part));

function property({ name, type, required, unit, meaning, default: fallback }, isMain) {
  const facts = [type, unit, required && "required", fallback != null && `default ${fallback}`, isMain && "main"];
  return html`
    <dt><code>${name}</code> <span class="faint">${facts.filter(Boolean).join(" · ")}</span></dt>
    <dd>${prose(meaning)}</dd>`;
}

customElements.define("node-reference", NodeReference);
