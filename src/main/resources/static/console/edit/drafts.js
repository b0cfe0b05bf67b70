import { Store } from "../lib/store.js";
import { server } from "../state/server.js";
import { Draft } from "./draft.js";

const STARTER = `description: Wanders until it sees an enemy, then closes in and strikes.
health: 100
team: monsters
modules:
  perception: {view_distance: 12, use_fov: false}
tree:
  dynamic_selector:
    - sequence:
        - condition: ai_is_dead
        - wait: 2
        - despawn
    - sequence:
        - condition: ai_can_see and ai_dist <= 2
        - deal_damage: {amount: 10}
        - wait: 1
    - dynamic_sequence:
        - condition: ai_can_see
        - move_to: {target: ai_target, speed: 3, arrive_dist: 1.5}
    - wander
`;

/** Every archetype opened so far, so that moving about the console loses no edit. */
class Drafts extends Store {
  /** Why the archetype that is wanted could not be read yet. */
  fault = null;

  #byName = new Map();

  constructor() {
    super();
    addEventListener("beforeunload", (event) => {
      if ([...this.#byName.values()].some((draft) => draft.isDirty)) event.preventDefault();
    });
  }

  /** The server's archetypes and those that are not saved yet or have only just been. */
  get names() {
    const unsaved = [...this.#byName.values()].filter((draft) => draft.isDirty || draft.latest);
    return [...new Set([...server.archetypes, ...unsaved].map(({ name }) => name))].sort();
  }

  get(name) {
    return this.#byName.get(name);
  }

  /** Keeps the archetype that is on screen up to date, and any that the server's list lacks. */
  async sync(name) {
    if (!this.get(name) && server.archetype(name)) await this.#open(name);
    const unlisted = [...this.#byName.values()].filter((draft) => draft.latest && !server.archetype(draft.name));
    for (const draft of new Set([this.get(name), ...unlisted])) await draft?.sync();
  }

  async #open(name) {
    const draft = new Draft(name);
    const revision = await draft.read().catch((error) => {
      this.set({ fault: error.message });
      throw error;
    });
    this.set({ fault: null });
    if (!revision || this.get(name)) return;
    draft.take(revision);
    this.#keep(draft);
  }

  create(name, text = STARTER, importWarnings = []) {
    if (this.names.includes(name)) throw new Error(`there is already an archetype named ${name}`);
    const draft = Object.assign(new Draft(name), { importWarnings });
    draft.edit(text);
    return this.#keep(draft);
  }

  forget(name) {
    this.#byName.delete(name);
    this.set();
  }

  #keep(draft) {
    this.#byName.set(draft.name, draft);
    draft.onChange(() => this.set());
    this.set();
    return draft;
  }
}

export const drafts = new Drafts();
