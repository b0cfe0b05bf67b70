import { html, nothing } from "lit";
import { api } from "../lib/api.js";
import { Component } from "../lib/component.js";
import { icon } from "../lib/icons.js";
import { button, iconButton } from "../lib/widgets.js";
import { lockOf } from "../state/locks.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";
import { showHelp } from "./help.js";
import { showMembers } from "./member-list.js";
import { askToCreateWorld, askToDeleteWorld } from "./world-dialogs.js";

const READ_ONLY = html`<span class="chip read-only">Read only: changes need the game token</span>`;

function worldOption({ name, restoring, fault }) {
  const trouble = restoring ? " (restoring)" : fault ? " (fault)" : "";
  return html`<option value=${name} .selected=${name === route.world}>${name}${trouble}</option>`;
}

class TopBar extends Component {
  static properties = { session: {} };

  get stores() {
    return [api, route, server];
  }

  willUpdate(changed) {
    if (!changed.has("session") || !this.session) return;
    for (const store of [this.session, this.session.selection]) store.onChange(() => this.requestUpdate(), this.signal);
  }

  render() {
    const editing = route.edit !== null;
    const link = (picture, text, edit, current) => html`
      <a href=${route.href({ edit })} aria-current=${current ? "page" : nothing} @click=${route.follow}>
        ${icon(picture)}${text}
      </a>`;
    return html`
      <header>
        <h1><img src="/console/logo.svg" alt="">Throng</h1>
        <nav aria-label="Views">
          ${link("map", "World", null, !editing)}
          ${link("code", "Archetypes", route.edit ?? this.session?.selection.agent?.archetype ?? "", editing)}
        </nav>
        ${this.#worldPicker()}
        ${server.role === "viewer" ? READ_ONLY : nothing}
        ${server.members.length ? this.#cluster() : nothing}
        ${this.#connection()}
        ${server.tokensRequired ? this.#signOut() : nothing}
        <a class="faint" href="/swagger-ui.html" target="_blank" rel="noopener">API</a>
        ${iconButton("help", "Keys and help (?)", showHelp)}
      </header>`;
  }

  #worldPicker() {
    const exists = server.worlds.some(({ name }) => name === route.world);
    const locked = lockOf("game");
    return html`
      <div class="picker">
        <select name="world" aria-label="World" @change=${({ target }) => route.openWorld(target.value)}>
          <option value="" hidden .selected=${!exists}>${route.world ?? "No world"}</option>
          ${server.worlds.map(worldOption)}
        </select>
        ${iconButton("plus", "New world", () => askToCreateWorld(this.session?.level), { disabled: locked })}
        ${iconButton("trash", "Delete world", () => askToDeleteWorld(route.world), { disabled: locked || !exists })}
      </div>`;
  }

  #cluster() {
    const member = server.worlds.find(({ name }) => name === route.world)?.member;
    const up = server.members.filter(({ status }) => status === "up").length;
    const text = `${member ? `On ${member} · ` : ""}${up} of ${server.members.length} up`;
    return button(text, showMembers, { kind: "quiet cluster", title: "The cluster's members" });
  }

  #connection() {
    const isUp = api.reachable && (this.session?.scene?.feed.status ?? "open") === "open";
    return html`
      <span class="connection ${isUp ? "good" : "bad"}" role="status">
        ${icon(isUp ? "check" : "warning")}${isUp ? "Connected" : "Reconnecting…"}
      </span>`;
  }

  #signOut() {
    return button(`${server.role} · Sign out`, () => api.useToken(""), { picture: "key", kind: "quiet" });
  }
}

customElements.define("top-bar", TopBar);
