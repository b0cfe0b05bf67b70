import { html } from "lit";
import { Component } from "../lib/component.js";
import { count, counted, rounded } from "../lib/format.js";
import { Poll } from "../lib/poll.js";
import { cellSize } from "./ground.js";
import { teamMark } from "./teams.js";

const MOST_TEAMS = 6;

/** Which mark is which team, and how many of each are alive on screen. */
class MapLegend extends Component {
  connectedCallback() {
    super.connectedCallback();
    const poll = new Poll(async () => this.requestUpdate(), { every: 1000, rest: 250, signal: this.signal });
    this.session.onFrame(() => poll.soon(), this.signal);
    this.session.camera.onChange(() => poll.soon(), this.signal);
  }

  render() {
    const { scene, camera } = this.session;
    const living = new Map();
    for (const agent of scene?.feed.agents.values() ?? []) {
      if (!agent.dead && camera.shows(agent.position)) living.set(agent.team, (living.get(agent.team) ?? 0) + 1);
    }
    const teams = [...living.keys()].sort();
    const entry = (team) => html`
      <li data-team=${team}>${teamMark(team)}<span class="cut">${team}</span><b>${count(living.get(team))}</b></li>`;
    return html`
      <ul class="float" aria-label="Living agents on screen, by team">
        ${teams.slice(0, MOST_TEAMS).map(entry)}
        ${teams.length > MOST_TEAMS ? html`<li>${counted(teams.length - MOST_TEAMS, "more team")}</li>` : ""}
        <li class="faint" title="The side of a grid cell, in world units">grid ${rounded(cellSize(camera))}</li>
      </ul>`;
  }
}

customElements.define("map-legend", MapLegend);
