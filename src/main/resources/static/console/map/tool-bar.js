import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { icon } from "../lib/icons.js";
import { options } from "../lib/widgets.js";
import { server } from "../state/server.js";
import { TOOLS } from "../state/tools.js";

/** The tools, and the settings of the one in hand. It emits `chosen` so that the map can take the keys. */
class ToolBar extends Component {
  get stores() {
    return [this.session, this.session.tools, this.session.tools.pilot, server];
  }

  render() {
    const settings = this.#settings();
    return html`
      <div class="float" role="group" aria-label="Tools">${TOOLS.map((tool, i) => this.#button(tool, i + 1))}</div>
      ${settings ? html`<div class="float settings">${settings}</div>` : nothing}`;
  }

  #button({ name, icon: picture }, key) {
    const { tools, canAct, scene } = this.session;
    const locked = name !== "Select" && !canAct;
    const why = scene?.isPast ? "The past cannot be changed" : "This needs the game token";
    const choose = () => {
      tools.choose(name);
      this.emit("chosen");
    };
    return html`
      <button type="button" class="quiet" aria-pressed=${tools.active === name} ?disabled=${locked}
        title=${locked ? why : `${name} (${key})`} @click=${choose}>${icon(picture)}${name}</button>`;
  }

  #settings() {
    const { tools } = this.session;
    const damage = this.#number("Damage", "amount", 0, "any");
    switch (tools.active) {
      case "Spawn":
        return tools.spawned ? this.#spawning() : "There are no archetypes yet. Write one under Archetypes.";
      case "Hit":
        return html`${damage}<span class="faint">Click an agent</span>`;
      case "Blast":
        return html`${damage}${this.#number("Radius", "radius", 0, "any")}`;
      case "Play":
        return tools.played ? this.#playing() : "A player is a puppet: add an archetype with no tree and no modules.";
      default:
        return null;
    }
  }

  #spawning() {
    const { tools } = this.session;
    const names = server.archetypes.map(({ name }) => name);
    return html`
      <select name="archetype" aria-label="Archetype" @change=${({ target }) => tools.set({ archetype: target.value })}>
        ${options(names, tools.spawned.name)}
      </select>
      ${this.#number("Count", "count", 1, 1)}
      <label>Team
        <input name="team" .value=${tools.team} placeholder=${tools.spawned.team}
          @input=${({ target }) => tools.set({ team: target.value })}>
      </label>`;
  }

  #playing() {
    const { tools } = this.session;
    const { pilot } = tools;
    if (pilot.dead)
      return html`<span>You died.</span><span><kbd>E</kbd> revive</span><span><kbd>Esc</kbd> leave</span>`;
    if (pilot.id !== null) {
      return html`
        <span><kbd>W</kbd><kbd>A</kbd><kbd>S</kbd><kbd>D</kbd> move</span>
        <span><kbd>E</kbd> strike</span><span><kbd>Esc</kbd> leave</span>`;
    }
    return html`
      <select name="puppet" aria-label="Puppet" @change=${({ target }) => tools.set({ puppet: target.value })}>
        ${options(tools.puppets, tools.played)}
      </select>
      <span class="faint">Click where to drop in</span>`;
  }

  /** What is not a valid number leaves the setting as it was, and the field shows that again once it is left. */
  #number(label, name, least, step) {
    const { tools } = this.session;
    const onInput = ({ target }) => target.validity.valid && tools.set({ [name]: target.valueAsNumber });
    const restore = ({ target }) => Object.assign(target, { value: tools[name] });
    return html`
      <label>${label}
        <input name=${name} type="number" required min=${least} step=${step} value=${tools[name]}
          @input=${onInput} @blur=${restore}>
      </label>`;
  }
}

customElements.define("tool-bar", ToolBar);
