import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { sentence } from "../lib/format.js";
import { none } from "../lib/widgets.js";
import { vocabulary } from "./vocabulary.js";

/** Every key, node, module, variable and function. The `topic` at the cursor, `{entry, property}`, opens by itself. */
class NodeReference extends Component {
  static properties = { topic: {}, search: { state: true } };

  #shownTopic;

  get stores() {
    return [vocabulary];
  }

  render() {
    const words = (this.search ?? "").trim().toLowerCase();
    const has = (...texts) => texts.join(" ").toLowerCase().includes(words);
    const matches = entries().flatMap((entry) => {
      if (has(entry.title, entry.summary)) return [entry];
      const properties = entry.properties.filter(({ name, meaning }) => has(name, meaning));
      return properties.length > 0 ? [{ ...entry, properties, isOpen: true }] : [];
    });
    const groups = [...Map.groupBy(matches, ({ group }) => group)];
    const { schema, fault } = vocabulary;
    return html`
      <header class="bar">
        <h2>Reference</h2>
        <input type="search" placeholder="Search" aria-label="Search the reference"
          @input=${({ target }) => Object.assign(this, { search: target.value })}>
      </header>
      <div class="scroll">
        ${groups.map(([group, members]) => html`<h3>${group}</h3>${members.map((entry) => this.#entry(entry))}`)}
        ${schema && matches.length === 0 ? none("Nothing matches.") : nothing}
        ${schema ? nothing : none(fault ? `${sentence(fault)} Trying again…` : "Reading…")}
      </div>`;
  }

  updated() {
    const current = this.querySelector("details.current");
    const topic = current && `${this.topic.entry} ${this.topic.property}`;
    if (topic === this.#shownTopic) return;
    this.#shownTopic = topic;
    current?.scrollIntoView({ block: "start" });
    current?.querySelector(".at-cursor + dd")?.scrollIntoView({ block: "nearest" });
  }

  #entry({ group, name, title, summary, main, properties, isOpen = false }) {
    const isCurrent = `${group} ${name}` === this.topic?.entry;
    const atCursor = isCurrent ? this.topic.property : null;
    return html`
      <details class=${isCurrent ? "current" : ""} .open=${isCurrent || isOpen}>
        <summary><code>${title}</code><span class="faint cut">${prose(summary)}</span></summary>
        <p>${prose(summary)}</p>
        <dl>${properties.map((each) => property(each, each.name === main, each.name === atCursor))}</dl>
      </details>`;
  }
}

function entries() {
  const { schema, nodeTypes, variables, functions } = vocabulary;
  const entry = (group, name, summary, more) => ({ group, name, title: name, summary, properties: [], ...more });
  return [
    ...Object.entries(schema?.properties ?? {}).map(([name, key]) =>
      entry("key", name, key.description + (key.default ? ` The default is \`${key.default}\`.` : ""), {
        properties: innerKeys(key),
      }),
    ),
    ...nodeTypes.map(({ group, type, summary, main, properties }) => entry(group, type, summary, { main, properties })),
    ...variables.map(({ name, type, module }) =>
      entry("variable", name, `A built-in ${type}${module ? `, which the \`${module}\` module keeps` : ""}.`),
    ),
    ...functions.map(({ name, usage, meaning }) => entry("function", name, meaning, { title: usage })),
  ];
}

/** The keys of a top-level key's members, such as a clip's. */
function innerKeys({ items, additionalProperties }) {
  const member = items ?? additionalProperties;
  return Object.entries((member?.anyOf?.[0] ?? member)?.properties ?? {}).map(([name, key]) => ({
    name,
    type: key.enum?.join(" | ") ?? key.type,
    meaning: key.description,
    default: key.default,
  }));
}

/** The reference marks names with backticks. */
const prose = (text) => text.split("`").map((part, i) => (i % 2 === 1 ? html`<code>${part}</code>` : part));

function property({ name, type, required, unit, meaning, default: fallback }, isMain, isAtCursor) {
  const facts = [type, unit, required && "required", fallback != null && `default ${fallback}`, isMain && "main"];
  return html`
    <dt class=${isAtCursor ? "at-cursor" : ""}>
      <code>${name}</code> <span class="faint">${facts.filter(Boolean).join(" · ")}</span>
    </dt>
    <dd>${prose(meaning)}</dd>`;
}

customElements.define("node-reference", NodeReference);
