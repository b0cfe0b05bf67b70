import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Component } from "../lib/component.js";
import { sentence } from "../lib/format.js";
import { addShortcuts } from "../lib/keys.js";
import { untilAnswered } from "../lib/poll.js";
import { emptyState, iconButton } from "../lib/widgets.js";
import { newWorldButton } from "../shell/world-dialogs.js";
import { attempt } from "../state/notices.js";
import { TOOLS } from "../state/tools.js";
import "../inspect/agent-inspector.js";
import "../inspect/agent-list.js";
import "../map/floor-control.js";
import "../map/map-legend.js";
import "../map/tool-bar.js";
import "../map/world-map.js";
import "../tree/tree-graph.js";
import "./health-plots.js";
import { liveTree } from "./live-tree.js";
import "./map-banner.js";
import "./time-bar.js";

const ZOOM_STEP = 1.4;

/** The map with all that surrounds it, and the keys that work anywhere in it. */
class WorldView extends Component {
  static properties = { graphShown: { state: true } };

  get stores() {
    return [this.session, this.session.selection, this.session.tools];
  }

  connectedCallback() {
    super.connectedCallback();
    const { camera, clock, selection } = this.session;
    const toolKeys = TOOLS.map(({ name }, i) => [i + 1, () => this.#chooseTool(name)]);
    const second = () => this.session.world?.tick_rate;
    addShortcuts(
      {
        ...Object.fromEntries(toolKeys),
        " ": () => clock.toggleFreeze(),
        ",": () => clock.step(-1),
        ".": () => clock.step(1),
        "<": () => clock.step(-second()),
        ">": () => clock.step(second()),
        "+": () => camera.zoomBy(ZOOM_STEP),
        "=": () => camera.zoomBy(ZOOM_STEP),
        "-": () => camera.zoomBy(1 / ZOOM_STEP),
        0: this.#fit,
        "[": () => this.#selectNeighbour(-1),
        "]": () => this.#selectNeighbour(1),
        f: () => selection.toggleFollow(),
        g: this.#toggleGraph,
        l: this.#toggleLabels,
        Escape: () => this.#backOut(),
      },
      this.signal,
    );
  }

  render() {
    const { session } = this;
    const { name, missing, scene, selection } = session;
    if (missing) {
      return emptyState(
        "map",
        `There is no world named ${name}`,
        "Choose another above, or make one.",
        newWorldButton(),
      );
    }
    if (session.world?.restoring) {
      return emptyState(
        "history",
        `Restoring ${name}…`,
        "The server is replaying what it stored. The map opens by itself.",
      );
    }
    if (!scene) {
      const fault = session.fault ?? (session.world?.tick_rate === 0 && session.world.fault);
      if (fault) return emptyState("warning", `${name} cannot be shown`, sentence(fault));
      return html`<div class="empty"><p>Opening ${name}…</p></div>`;
    }
    const inspector = html`<agent-inspector .session=${session} @graph=${this.#toggleGraph}></agent-inspector>`;
    return html`
      <div class="stage ${scene.isPast ? "past" : ""}">
        <world-map .session=${session}></world-map>
        <tool-bar .session=${session} @chosen=${this.#focusMap}></tool-bar>
        <map-legend .session=${session}></map-legend>
        <floor-control .session=${session}></floor-control>
        ${this.#viewButtons()}
        ${this.#showsGraph ? this.#graph() : nothing}
        <map-banner .session=${session}></map-banner>
      </div>
      <time-bar .session=${session}></time-bar>
      <health-plots .session=${session}></health-plots>
      <aside aria-label="Inspector">
        ${selection.id === null ? html`<agent-list .session=${session}></agent-list>` : keyed(selection.id, inspector)}
      </aside>`;
  }

  #viewButtons() {
    const { camera, tools } = this.session;
    return html`
      <div class="float view-buttons" role="group" aria-label="View">
        ${iconButton("label", "Labels (L)", this.#toggleLabels, { pressed: tools.labels })}
        ${iconButton("minus", "Zoom out (−)", () => camera.zoomBy(1 / ZOOM_STEP))}
        ${iconButton("plus", "Zoom in (+)", () => camera.zoomBy(ZOOM_STEP))}
        ${iconButton("fit", "Fit the world (0)", this.#fit)}
      </div>`;
  }

  #graph() {
    const { agent } = this.session.selection;
    return html`
      <section class="graph-sheet" aria-label="Tree graph">
        <header class="bar">
          <h2>Tree of ${agent.archetype} #${agent.id}</h2>
          ${iconButton("close", "Back to the map (G)", this.#toggleGraph)}
        </header>
        <tree-graph .tree=${liveTree(this.session)}></tree-graph>
      </section>`;
  }

  get #showsGraph() {
    return this.graphShown && this.session.selection.tree !== null;
  }

  #toggleGraph = () => {
    this.graphShown = !this.#showsGraph && this.session.selection.tree !== null;
  };

  #toggleLabels = () => this.session.tools.set({ labels: !this.session.tools.labels });

  #focusMap = () => this.querySelector("world-map")?.focus();

  #fit = () => {
    this.session.selection.set({ followed: false });
    const { level, signal } = this.session;
    if (level) attempt(untilAnswered(() => this.session.fitCamera(level), signal));
  };

  #chooseTool(name) {
    this.session.tools.choose(name);
    this.#focusMap();
  }

  #selectNeighbour(direction) {
    const { scene, camera, selection } = this.session;
    const shown = [...(scene?.feed.agents.values() ?? [])].filter(({ position }) => camera.shows(position));
    const ids = shown.map(({ id }) => id).sort((a, b) => (a - b) * direction);
    if (ids.length > 0) selection.select(ids.find((id) => (id - selection.id) * direction > 0) ?? ids[0]);
  }

  #backOut() {
    const { tools, selection } = this.session;
    if (this.#showsGraph) this.#toggleGraph();
    else if (tools.active !== "Select") tools.choose("Select");
    else selection.select(null);
  }
}

customElements.define("world-view", WorldView);
