import { api } from "../lib/api.js";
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
        - deal_damage: {amount: 10, use_raycast: true}
        - wait: 1
    - dynamic_sequence:
        - condition: ai_can_see
        - move_to: {target: ai_target, speed: 3, arrive_dist: 1.5}
    - wander
`;

const LONGEST_STEM = 60;

/** Every archetype opened so far, so that moving about the console loses no edit. */
class Drafts extends Store {
  #byName = new Map();
  #loading = new Map();

  constructor() {
    super();
    addEventListener("beforeunload", (event) => {
      if ([...this.#byName.values()].some((draft) => draft.isDirty)) event.preventDefault();
    });
  }

  /** The server's archetypes and those not saved yet. */
  get names() {
    const unsaved = [...this.#byName.values()].filter((draft) => draft.isDirty || draft.saving);
    return [...new Set([...server.archetypes, ...unsaved].map(({ name }) => name))].sort();
  }

  get(name) {
    return this.#byName.get(name);
  }

  /** Reads an archetype that is not open yet, or that has changed on the server and not here. */
  async sync(name) {
    const draft = this.get(name);
    const isWanted = draft ? draft.isBehind && !draft.isDirty : server.archetype(name) !== undefined;
    if (!isWanted || this.#loading.has(name)) return;
    this.#loading.set(name, draft ?? new Draft(name));
    try {
      await this.#loading.get(name).load();
      if (!draft) this.#keep(this.#loading.get(name));
    } finally {
      this.#loading.delete(name);
    }
  }

  create(name, text = STARTER, importWarnings = []) {
    if (this.names.includes(name)) throw new Error(`there is already an archetype named ${name}`);
    const draft = Object.assign(new Draft(name), { importWarnings });
    draft.edit(text);
    return this.#keep(draft);
  }

  /** Makes a draft of a LimboAI tree, with its scene if that is there too, or of an archetype's file. */
  async createFromFiles(files) {
    const scene = files.find(({ name }) => /\.tscn$/i.test(name));
    const others = files.filter((file) => file !== scene);
    if (others.length > 1) throw new Error("bring one tree at a time, with its scene if you like");
    const file = others[0] ?? scene;
    if (/\.(ya?ml|json)$/i.test(file.name)) return this.create(this.#freeName(file), await textOf(file));
    const form = new FormData();
    form.set("tree", file);
    if (scene && scene !== file) form.set("scene", scene);
    const { archetype, warnings } = await api.post("/imports/limboai", form);
    return this.create(this.#freeName(file), archetype, warnings);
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

  #freeName(file) {
    const plain = file.name
      .replace(/\.[^.]*$/, "")
      .normalize("NFD")
      .replace(/\p{M}/gu, "");
    const stem = plain.replace(/[^\w-]+/g, "_").slice(0, LONGEST_STEM) || "imported";
    let name = stem;
    for (let copy = 2; this.names.includes(name); copy++) name = `${stem}-${copy}`;
    return name;
  }
}

/** `file.text()` would put U+FFFD for what it cannot read, and a save would keep that. */
async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`the file ${file.name} is not UTF-8 text; save it as UTF-8`);
  }
}

export const drafts = new Drafts();
