import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { count, seconds, sentence } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { button } from "../lib/widgets.js";
import { askToBranch } from "../shell/world-dialogs.js";
import { flatten, titleOf } from "../tree/nodes.js";
import { trouble } from "./trouble.js";

/** Says why the map stands still, is empty or is out of date. */
class MapBanner extends Component {
  get stores() {
    return [this.session, this.session.selection, this.session.tools];
  }

  render() {
    const message = this.session.scene && this.#message();
    const { fault, subscription } = this.session;
    return html`
      ${trouble("the world", fault ?? subscription.fault)}
      <div role="status">${message ? html`<p class="float">${message}</p>` : nothing}</div>`;
  }

  #message() {
    const { world, scene, clock, tools, canAct } = this.session;
    if (clock.sought !== null && clock.sought !== scene.tick) {
      return html`${icon("history")}<span>Rewinding to tick ${count(clock.sought)}…</span>`;
    }
    if (scene.isPast) return this.#past(scene.tick);
    if (world.fault) return html`${icon("warning")}<span class="fault">${sentence(world.fault)}</span>`;
    if (world.breakpoint && clock.isFrozen) return this.#breakpoint(world.breakpoint);
    if (world.paused)
      return html`${icon("timer")}<span>The game is paused: ticks go on, and agents stand still.</span>`;
    if (world.agent_count > 0 || tools.active !== "Select") return null;
    const spawn = button("Spawn some", () => tools.choose("Spawn"), { picture: "spawn" });
    return html`<span>This world has no agents.</span>${canAct ? spawn : nothing}`;
  }

  #past(tick) {
    const { world, clock } = this.session;
    const rewound = html`${icon("history")}<span>Rewound to tick ${count(tick)}</span>`;
    if (!clock.keeps(tick)) {
      return html`${rewound}<span class="expired">It has left the history, so you cannot branch from it or come back.</span>`;
    }
    const age =
      tick < clock.latest
        ? html`<span class="faint" aria-hidden="true">${seconds((clock.latest - tick) / world.tick_rate)} ago</span>`
        : html`<span class="faint">the end of the history</span>`;
    return html`${rewound}${age}${this.#branchButton(tick)}`;
  }

  #breakpoint({ agent, node, tick }) {
    const { selection } = this.session;
    const entered = selection.id === agent && selection.tree && flatten(selection.tree).find(({ id }) => id === node);
    const title = entered ? titleOf(entered) : "a breakpoint";
    return html`
      <span class="stop"></span>
      <span class="cut">Agent #${agent} entered <b>${title}</b> on tick ${count(tick)}</span>
      ${selection.id === agent ? nothing : button("Show", () => selection.select(agent))}
      ${this.#branchButton(tick)}`;
  }

  #branchButton(tick) {
    const { name, clock } = this.session;
    return clock.isUsable ? button("Branch from here", () => askToBranch(name, tick), { picture: "branch" }) : nothing;
  }
}

customElements.define("map-banner", MapBanner);
