import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { api } from "../lib/api.js";
import { Component } from "../lib/component.js";
import { activity, count } from "../lib/format.js";
import { Poll } from "../lib/poll.js";
import { button, meter, options } from "../lib/widgets.js";
import { teamMark } from "../map/teams.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";
import { trouble } from "../world/trouble.js";

const PAGE = 50;

/** The world's agents a page at a time, for while none is selected. */
class AgentList extends Component {
  static properties = { page: { state: true }, fault: { state: true } };

  #archetype = "";
  /** The `after` of each page up to this one. */
  #trail = [0];
  #poll;
  /** The scene that `page` is of. */
  #scene = null;

  /** Its links hold the rest of the address. */
  get stores() {
    return [route];
  }

  connectedCallback() {
    super.connectedCallback();
    const onFault = (fault) => Object.assign(this, { fault });
    this.#poll = new Poll(() => this.#read(), { every: 1000, signal: this.signal, onFault });
    this.session.onChange(() => this.#scene === this.session.scene || this.#poll.soon(), this.signal);
  }

  render() {
    const { agents = [], next = null } = this.page ?? {};
    const [earlier, later] = [this.#trail.slice(0, -1), [...this.#trail, next]];
    const names = server.archetypes.map(({ name }) => name);
    return html`
      <header class="intro">
        <h2>Why does it do that?</h2>
        <p>Select an agent on the map or below to watch its tree, its animations and its blackboard.</p>
      </header>
      <form class="bar" @submit=${this.#goTo}>
        <select aria-label="Archetype to list" @change=${this.#filter}>
          <option value="">All archetypes</option>${options(names, this.#archetype)}
        </select>
        <input name="id" type="number" min="1" required placeholder="Go to id" aria-label="Go to an agent's id">
      </form>
      ${trouble("the agents", this.fault)}
      <ul class="scroll">
        ${repeat(agents, ({ id }) => id, row)}
        ${this.page && agents.length === 0 ? html`<li class="none">No agents here.</li>` : nothing}
      </ul>
      <footer class="bar">
        <span class="faint">${count(this.session.world?.agent_count ?? 0)} in the world</span>
        ${button("Previous", () => this.#turn(earlier), { kind: "quiet", disabled: earlier.length === 0 })}
        ${button("Next", () => this.#turn(later), { kind: "quiet", disabled: next === null })}
      </footer>`;
  }

  async #read() {
    const { scene } = this.session;
    const query = new URLSearchParams({ limit: PAGE, after: this.#trail.at(-1), archetype: this.#archetype });
    if (!scene) return;
    const trail = this.#trail;
    const isWanted = () => scene === this.session.scene && trail === this.#trail;
    try {
      const page = await api.get(`${scene.path}/agents?${query}`);
      if (!isWanted()) return;
      this.#scene = scene;
      this.page = page;
    } catch (error) {
      // The fork that was asked may have been deleted meanwhile.
      if (isWanted()) throw error;
    }
  }

  #turn(trail) {
    this.#trail = trail;
    this.page = { ...this.page, next: null };
    this.#poll.soon();
  }

  #filter({ target }) {
    this.#archetype = target.value;
    this.#turn([0]);
  }

  #goTo(event) {
    event.preventDefault();
    this.session.selection.select(event.target.elements.id.valueAsNumber);
  }
}

const row = (agent) => html`
  <li>
    <a href=${route.href({ agent: agent.id })} class=${agent.dead ? "dead" : ""} title="Team ${agent.team}"
      @click=${route.follow}>
      ${teamMark(agent.team)}
      <span class="name"><b class="cut">${agent.archetype}</b> <span class="faint">#${agent.id}</span></span>
      <code class="cut">${activity(agent)}</code>
      ${meter(agent.hp / agent.max_hp)}
    </a>
  </li>`;

customElements.define("agent-list", AgentList);
