import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { datum } from "../lib/format.js";
import { none } from "../lib/widgets.js";
import { actionLockOf } from "../state/locks.js";
import { route } from "../state/route.js";
import "./value-field.js";

export const agentLink = (id) => html`<a href=${route.href({ agent: id })} @click=${route.follow}>#${id}</a>`;

const table = (rows) => html`<dl class="variables">${rows}</dl>`;
const row = (name, value, type) =>
  html`<dt><code class="cut" title=${name}>${name}</code><span class="faint">${type}</span></dt><dd>${value}</dd>`;

/** The selected agent's own variables, which can be changed. */
export function blackboard(session) {
  const { id, agent, inspection, gone } = session.selection;
  const entries = Object.entries(agent.blackboard);
  if (entries.length === 0) return none("Its archetype declares no variables.");
  const lock = actionLockOf(session) || (gone ? "The agent is gone" : "");
  const field = ([name, value]) => {
    const type = inspection.types[name];
    const save = ({ detail }) => session.command({ op: "update", agent: id, blackboard: { [name]: detail } });
    const input = html`
      <value-field .name=${name} .type=${type} .value=${value} .lock=${lock} @commit=${save}></value-field>`;
    return row(name, input, type);
  };
  return table(repeat(entries, ([name]) => name, field));
}

/** What the game receives of the selected agent's variables. */
export function published({ selection }) {
  const entries = Object.entries(selection.agent.published);
  return table(entries.map(([name, value]) => row(name, html`<code class="cut">${datum(value)}</code>`)));
}

/** The built-in variables, and the tasks that wait for the game. */
export function senses({ selection }) {
  const { variables, tasks } = selection.inspection;
  const shown = (name, value) =>
    /^ai_(target|last_attacker)$/.test(name) && value !== null ? agentLink(value) : datum(value);
  return table([
    ...tasks.map(({ task, args }) => row(task, html`<code class="cut">${JSON.stringify(args)}</code>`, "open task")),
    ...Object.entries(variables).map(([name, value]) =>
      row(name, html`<code class="cut">${shown(name, value)}</code>`),
    ),
  ]);
}
