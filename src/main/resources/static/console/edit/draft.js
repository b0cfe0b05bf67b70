import { api, archetypePath } from "../lib/api.js";
import { Store } from "../lib/store.js";
import { server } from "../state/server.js";

const CHECK_AFTER_MS = 250;

/** An archetype's text as it is being edited, and what the server makes of it. */
export class Draft extends Store {
  text = "";
  /** The archetype as the server had it when last read; null for a new one. */
  saved = null;
  errors = [];
  warnings = [];
  /** The tree of the last text that was valid. */
  outline = null;
  /** Whether `errors` and `warnings` are of this very text. */
  checked = true;
  /** From the start of a save until the server's list has the new revision. */
  saving = false;
  /** What the importer had to say. */
  importWarnings = [];

  #timer;

  constructor(name) {
    super();
    this.name = name;
    this.path = archetypePath(name);
  }

  get isDirty() {
    return this.saved === null || this.text !== this.saved.source;
  }

  get canSave() {
    return this.isDirty && !this.saving && server.allows("admin");
  }

  /** Whether someone else has saved a revision since this one was read. */
  get isBehind() {
    return !this.saving && (server.archetype(this.name)?.revision ?? 0) > (this.saved?.revision ?? 0);
  }

  /** Takes the server's text in place of ours, unless ours changes meanwhile. */
  async load() {
    const before = this.text;
    const read = await api.get(this.path);
    if (this.text !== before) return;
    const saved = { ...read, source: withPlainLines(read.source) };
    clearTimeout(this.#timer);
    this.set({
      saved,
      text: saved.source,
      outline: saved.outline,
      warnings: saved.warnings,
      errors: [],
      checked: true,
    });
  }

  edit(text) {
    this.set({ text: withPlainLines(text), checked: false });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  async save() {
    const { text } = this;
    this.set({ saving: true });
    try {
      const { revision } = await this.#put(text, "");
      this.set({ saved: { ...this.saved, source: text, revision } });
      await server.refresh();
      return revision;
    } finally {
      this.set({ saving: false });
    }
  }

  async #check() {
    const { text } = this;
    try {
      const { warnings, outline = null } = await this.#put(text, "?dry_run=true");
      if (text === this.text) this.set({ errors: [], warnings, outline, checked: true });
    } catch (error) {
      if (text !== this.text) return;
      const errors = error.errors.length > 0 ? error.errors : [{ path: "", line: 0, message: error.message }];
      if (error.status === 0) this.#timer = setTimeout(() => this.#check(), 4 * CHECK_AFTER_MS);
      else this.set({ errors, warnings: [], checked: true });
    }
  }

  #put(text, query) {
    const isJson = /^\s*\{\s*"/.test(text);
    return api.put(this.path + query, text, { type: isJson ? "application/json" : "application/yaml" });
  }
}

/** As the editor will hold it, so that a file's BOM or CRLF does not count as a change. */
const withPlainLines = (text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
