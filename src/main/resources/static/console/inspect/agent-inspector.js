import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { count, datum, rounded } from "../lib/format.js";
import { button, emptyState, iconButton, meter, none, tabs } from "../lib/widgets.js";
import { teamMark } from "../map/teams.js";
import { lossText } from "../state/breakpoints.js";
import { actionLockOf } from "../state/locks.js";
import { route } from "../state/route.js";
import "../tree/tree-outline.js";
import { liveTree } from "../world/live-tree.js";
import { trouble } from "../world/trouble.js";
import "./animation-layers.js";
import { eventList } from "./event-list.js";
import { tactics } from "./tactics.js";
import { blackboard, published, senses } from "./variables.js";

const TABS = { Blackboard: blackboard, Published: published, Senses: senses, Tactics: tactics, Events: eventList };

const effectLabel = ({ effect, stacks, remaining }) =>
  [effect, stacks > 1 && `×${stacks}`, remaining !== null && `${rounded(remaining, 1)} s`].filter(Boolean).join(" ");

/** Kept from one agent to the next. */
let chosenTab = "Blackboard";

/** The selected agent. It emits `graph` when the user asks for the tree as one. */
class AgentInspector extends Component {
  get stores() {
    return [this.session, this.session.selection, route];
  }

  willUpdate() {
    this.ariaBusy = String(this.session.selection.isStale);
  }

  render() {
    const { session } = this;
    const { id, agent, gone, fault } = session.selection;
    if (!session.scene) return nothing;
    const note = trouble(`agent #${id}`, fault);
    if (!agent) {
      const back = html`${this.#rewindButton()}${button("List the agents", this.#close)}`;
      return gone
        ? emptyState("pointer", `There is no agent #${id}`, "It has despawned, or has not spawned yet.", back)
        : note;
    }
    const offered = Object.keys(TABS).filter((name) => name !== "Published" || agent.published);
    const tab = offered.includes(chosenTab) ? chosenTab : offered[0];
    const lost = session.breakpoints.lost.filter((each) => each.agent === id);
    const choose = (name) => {
      chosenTab = name;
      this.requestUpdate();
    };
    return html`
      ${this.#summary(agent)}
      ${note}
      ${gone ? this.#absence() : nothing}
      ${lost.map((each) => html`<p class="note lost">${lossText(each)}</p>`)}
      <section class="tree">${this.#tree()}</section>
      <section>
        <header class="bar"><h2>Animation</h2></header>
        <animation-layers .session=${session}></animation-layers>
      </section>
      <section class="details">
        ${tabs(offered, tab, choose)}
        <div class="scroll" role="tabpanel" aria-label=${tab} tabindex="0">${TABS[tab](session)}</div>
      </section>`;
  }

  #summary(agent) {
    const { selection, tools } = this.session;
    const { id, archetype, team, hp, max_hp, dead, state, invulnerable, position } = agent;
    const act = (command) => () => this.session.command({ agent: id, ...command });
    const disabled = actionLockOf(this.session) || (selection.gone && "It is absent at this tick");
    const restore = dead ? { op: "update", hp: max_hp } : { op: "heal", amount: max_hp };
    const chips = [
      dead && "dead",
      state,
      invulnerable && "invulnerable",
      agent.dormant && "dormant",
      ...(agent.effects ?? []).map(effectLabel),
    ].filter(Boolean);
    return html`
      <header class="summary">
        <div>
          ${teamMark(team)}<h2 class="cut">${archetype} <span class="faint">#${id}</span></h2>
          ${iconButton("follow", "Follow (F)", () => selection.toggleFollow(), { pressed: selection.followed })}
          ${iconButton("code", "Edit its archetype", () => route.go({ edit: archetype }))}
          ${iconButton("close", "Deselect (Esc)", this.#close)}
        </div>
        <div class="facts">
          <span class="chip cut" title="Team">${team}</span>
          ${chips.map((chip) => html`<span class="chip cut">${chip}</span>`)}
          <span class="faint" title="Position">at ${Object.values(position)
            .map((part) => part.toFixed(1))
            .join(", ")}</span>
        </div>
        <div>
          ${meter(hp / max_hp)}<span class="hp" title="Health">${rounded(hp, 1)} / ${datum(max_hp)}</span>
          ${iconButton("hit", `Hit for ${tools.amount}`, act({ op: "damage", amount: tools.amount }), { disabled })}
          ${iconButton("heart", dead ? "Revive" : "Heal", act(restore), { disabled })}
          ${iconButton("trash", "Despawn", act({ op: "despawn" }), { disabled })}
        </div>
      </header>`;
  }

  #tree() {
    if (!this.session.selection.tree) {
      return html`
        <header class="bar"><h2>Behavior tree</h2></header>
        ${none("It has no tree. Its modules move it, or the game does.")}`;
    }
    return html`
      <header class="bar">
        <h2>Behavior tree</h2>
        ${button("Graph", () => this.emit("graph"), { picture: "graph", kind: "quiet", title: "As a graph (G)" })}
      </header>
      <tree-outline class="scroll" .tree=${liveTree(this.session)}></tree-outline>`;
  }

  #absence() {
    return html`<p class="note" role="status">Absent at this tick, and shown as last seen.${this.#rewindButton()}</p>`;
  }

  #rewindButton() {
    const { selection, clock } = this.session;
    const tick = selection.events.findLast(({ type }) => type === "despawned")?.tick - 1;
    if (!(clock.keeps(tick) && clock.canRewind)) return nothing;
    return button(`Tick ${count(tick)}`, () => clock.seek(tick), { picture: "history", title: "Rewind to it" });
  }

  #close = () => this.session.selection.select(null);
}

customElements.define("agent-inspector", AgentInspector);
