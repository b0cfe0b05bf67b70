import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { api } from "../lib/api.js";
import { Component } from "../lib/component.js";
import { sentence } from "../lib/format.js";
import { addShortcuts } from "../lib/keys.js";
import { emptyState } from "../lib/widgets.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";
import { Session } from "../state/session.js";
import "../edit/archetype-view.js";
import "../world/world-view.js";
import { showHelp } from "./help.js";
import "./notice-stack.js";
import "./sign-in.js";
import "./top-bar.js";
import { newWorldButton } from "./world-dialogs.js";

/** The page. It keeps a session open on the world in the address, and shows the view that the address asks for. */
class ThrongConsole extends Component {
  #session = null;
  #sessionToken;

  get stores() {
    return [api, route, server];
  }

  connectedCallback() {
    super.connectedCallback();
    addShortcuts({ "?": showHelp }, this.signal);
    addEventListener("pagehide", () => this.#replaceSession(null), { signal: this.signal });
    addEventListener("pageshow", () => this.requestUpdate(), { signal: this.signal });
  }

  willUpdate() {
    if (route.world === null && server.worlds.length > 0) {
      route.amend({ world: (server.worlds.find(({ name }) => name === "demo") ?? server.worlds[0]).name });
    }
    const name = server.role === null || api.unauthorized ? null : route.world;
    const fits = name === (this.#session?.name ?? null) && api.token === this.#sessionToken;
    if (!fits || this.#session?.isOutdated) this.#replaceSession(name);
    document.title = [route.edit || route.world, "Throng"].filter(Boolean).join(" · ");
  }

  render() {
    if (api.unauthorized) return html`<sign-in></sign-in>`;
    return html`
      <top-bar .session=${this.#session}></top-bar>
      <div role="alert">
        ${api.reachable ? nothing : html`<p class="outage">The connection to the server is lost. Trying again…</p>`}
      </div>
      <main>${keyed(this.#session, this.#view())}</main>
      <notice-stack></notice-stack>`;
  }

  #view() {
    if (server.refusal) return emptyState("warning", "The server refuses this page", sentence(server.refusal));
    if (server.role === null) return nothing;
    if (route.edit !== null) return html`<archetype-view .session=${this.#session}></archetype-view>`;
    if (this.#session) return html`<world-view .session=${this.#session}></world-view>`;
    return emptyState(
      "map",
      "No worlds yet",
      "A world holds agents and walls, and has a clock of its own.",
      newWorldButton(),
    );
  }

  #replaceSession(name) {
    this.#session?.close();
    this.#session = name === null ? null : new Session(name);
    this.#sessionToken = api.token;
  }
}

customElements.define("throng-console", ThrongConsole);
