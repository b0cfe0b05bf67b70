import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { count, seconds, sentence } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { button } from "../lib/widgets.js";
import { askToBranch } from "../shell/world-dialogs.js";
import { route } from "../state/route.js";
import { flatten, titleOf } from "../tree/nodes.js";

/** Says why the map stands still, or is empty. */
class MapBanner extends Component {
  get stores() {
    return [this.session, this.session.selection, this.session.tools, route];
  }

  render() {
    const message = this.session.scene && this.#message();
    return html`<div role="status">${message ? html`<p class="float">${message}</p>` : nothing}</div>`;
  }

  #message() {
    const { name, world, scene, clock, tools, canAct } = this.session;
    if (route.tick !== null && route.tick !== scene.tick) {
      return html`${icon("history")}<span>Rewinding to tick ${count(route.tick)}…</span>`;
    }
    if (scene.isPast) {
      const ago = seconds((clock.latest - scene.tick) / world.tick_rate);
      return html`
        ${icon("history")}<span>Rewound to tick ${count(scene.tick)}</span>
        <span class="faint" aria-hidden="true">${ago} ago</span>
        ${button("Branch from here", () => askToBranch(name, scene.tick), { picture: "branch" })}`;
    }
    if (world.fault) return html`${icon("warning")}<span class="fault">${sentence(world.fault)}</span>`;
    if (world.breakpoint && clock.isFrozen) return this.#breakpoint(world.breakpoint);
    if (world.paused)
      return html`${icon("timer")}<span>The game is paused: ticks go on, and agents stand still.</span>`;
    if (world.agent_count > 0 || tools.active !== "Select") return null;
    const spawn = button("Spawn some", () => tools.choose("Spawn"), { picture: "spawn" });
    return html`<span>This world has no agents.</span>${canAct ? spawn : nothing}`;
  }

  #breakpoint({ agent, node, tick }) {
    const { selection } = this.session;
    const entered = selection.id === agent && selection.tree && flatten(selection.tree).find(({ id }) => id === node);
    const title = entered ? titleOf(entered) : "a breakpoint";
    return html`
      <span class="stop"></span>
      <span class="cut">Agent #${agent} entered <b>${title}</b> on tick ${count(tick)}</span>
      ${selection.id === agent ? nothing : button("Show", () => selection.select(agent))}`;
  }
}

customElements.define("map-banner", MapBanner);
