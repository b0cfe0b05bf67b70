import { html, nothing } from "lit";
import { rounded, seconds } from "../lib/format.js";
import { meter, none } from "../lib/widgets.js";
import { detailOf, flatten, titleOf } from "../tree/nodes.js";
import { agentLink } from "./variables.js";

const group = (title, rows) =>
  rows.length === 0 ? nothing : html`<h3>${title}</h3><dl class="variables" aria-label=${title}>${rows}</dl>`;

/** A number beside a bar of its share of the greatest. */
const bar = (name, value, most, remark) => html`
  <dt>${name}<span class="faint">${remark}</span></dt>
  <dd>${meter(most > 0 ? Math.max(0, value / most) : 0)}<code>${rounded(value)}</code></dd>`;

const threatRow = ({ source, amount, top }, _, all) =>
  bar(html`<code>${agentLink(source)}</code>`, amount, all[0].amount, top ? "top" : "");

const tokenRow = ({ pool, target, state, seconds: time }) => html`
  <dt><code class="cut" title=${pool}>${pool}</code>${target === null ? nothing : html`<code>${agentLink(target)}</code>`}</dt>
  <dd><span class="chip">${state}</span><span class="faint">${seconds(time)}</span></dd>`;

/** One group for each `utility_selector` that has scored its children. */
function scoreGroups(tree, scores) {
  const scoreOf = new Map(scores.map(({ node, score }) => [node, score]));
  return flatten(tree).map((selector) => {
    const scored = selector.children.filter(({ id }) => scoreOf.has(id));
    const most = Math.max(...scored.map(({ id }) => scoreOf.get(id)));
    const row = (child) => {
      const name = html`<span class="cut"><b>${titleOf(child)}</b> <code>${detailOf(child)}</code></span>`;
      return bar(name, scoreOf.get(child.id), most, child.status === "fresh" ? "" : child.status);
    };
    return group(`Scores of ${selector.name ?? `line ${selector.line}`}`, scored.map(row));
  });
}

/** Why the selected agent fights as it does: its threat, its tokens and its utility scores. */
export function tactics({ selection: { inspection, tree } }) {
  const { threat, tokens, scores } = inspection;
  if (threat.length + tokens.length + scores.length === 0) return none("It has no threat, tokens or utility scores.");
  return html`
    <div class="tactics">
      ${group("Threat", threat.map(threatRow))}
      ${group("Tokens", tokens.map(tokenRow))}
      ${tree ? scoreGroups(tree, scores) : nothing}
    </div>`;
}
