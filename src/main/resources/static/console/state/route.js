import { Store } from "../lib/store.js";

const wholeNumber = (text) => (/^\d{1,15}$/.test(text ?? "") ? Number(text) : null);

/** What the address holds: the world, the selected agent, a tick, and the archetype in the editor. */
class Route extends Store {
  constructor() {
    super();
    this.#read();
    addEventListener("popstate", () => this.#read());
  }

  /** The address with these changes. Null removes a part. */
  href(changes) {
    const { world, agent, tick, edit } = this;
    const parts = Object.entries({ world, agent, tick, edit, ...changes }).filter(([, value]) => value !== null);
    return parts.length > 0 ? `/?${new URLSearchParams(parts)}` : "/";
  }

  /** Moves on, so that the Back button returns here. */
  go(changes) {
    history.pushState(null, "", this.href(changes));
    this.#read();
  }

  amend(changes) {
    history.replaceState(null, "", this.href(changes));
    this.#read();
  }

  openWorld(world) {
    this.go({ world, agent: null, tick: null, edit: null });
  }

  /** A click handler for links to `href()`, which spares the page a reload. */
  follow = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", event.currentTarget.href);
    this.#read();
  };

  #read() {
    const query = new URLSearchParams(location.search);
    this.set({
      world: query.get("world") || null,
      agent: wholeNumber(query.get("agent")) || null,
      tick: wholeNumber(query.get("tick")),
      edit: query.get("edit"),
    });
  }
}

export const route = new Route();
