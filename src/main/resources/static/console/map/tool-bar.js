import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { icon } from "../lib/icons.js";
import { dispatchKey } from "../lib/keys.js";
import { options } from "../lib/widgets.js";
import { actionLockOf } from "../state/locks.js";
import { server } from "../state/server.js";
import { NUMBERS, TOOLS } from "../state/tools.js";
import { playKeys } from "./play-keys.js";

/** The tools, and the settings of the one in hand. It emits `chosen` so that the map can take the keys. */
class ToolBar extends Component {
  get stores() {
    return [this.session, this.session.tools, this.session.tools.pilot, server];
  }

  render() {
    const settings = this.#settings();
    const onKey = (event) => event.target.matches("input") && dispatchKey(event, { Enter: () => this.emit("chosen") });
    return html`
      <div class="float" role="group" aria-label="Tools">${TOOLS.map((tool, i) => this.#button(tool, i + 1))}</div>
      ${settings ? html`<div class="float settings" @keydown=${onKey}>${settings}</div>` : nothing}`;
  }

  #button({ name, icon: picture }, key) {
    const { tools } = this.session;
    const lock = name === "Select" ? "" : actionLockOf(this.session);
    const choose = () => {
      tools.choose(name);
      this.emit("chosen");
    };
    return html`
      <button type="button" class="quiet" aria-pressed=${tools.active === name} ?disabled=${lock}
        title=${lock || `${name} (${key})`} @click=${choose}>${icon(picture)}${name}</button>`;
  }

  #settings() {
    const { tools } = this.session;
    const damage = this.#number("amount");
    switch (tools.active) {
      case "Spawn":
        return tools.spawned ? this.#spawning() : "There are no archetypes yet. Write one under Archetypes.";
      case "Hit":
        return html`${damage}<span class="faint">Click an agent</span>`;
      case "Blast":
        return html`${damage}${this.#number("radius")}`;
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
      ${this.#number("count")}
      <label>Team
        <input name="team" .value=${tools.team} placeholder=${tools.spawned.team}
          @input=${({ target }) => tools.set({ team: target.value })}>
      </label>`;
  }

  #playing() {
    const { tools } = this.session;
    if (tools.pilot.isPlaying) return html`${playKeys(tools.pilot)}<span><kbd>Esc</kbd> leave</span>`;
    return html`
      <select name="puppet" aria-label="Puppet" @change=${({ target }) => tools.set({ puppet: target.value })}>
        ${options(tools.puppets, tools.played)}
      </select>
      <span class="faint">Click where to drop in</span>`;
  }

  #number(name) {
    const { tools } = this.session;
    const { label, least, whole } = NUMBERS[name];
    const fault = tools.faultIn(name);
    return html`
      <label>${label}
        <input name=${name} type="number" min=${least} step=${whole ? 1 : "any"} value=${tools.typed[name]}
          aria-invalid=${fault !== ""} title=${fault || nothing} @input=${({ target }) => tools.type(name, target.value)}>
      </label>`;
  }
}

customElements.define("tool-bar", ToolBar);
