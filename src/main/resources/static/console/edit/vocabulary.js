import { api } from "../lib/api.js";
import { Store } from "../lib/store.js";
import { isKey } from "./yaml-scan.js";

/** All that an archetype may say, as the server describes it. */
class Vocabulary extends Store {
  /** The JSON Schema of an archetype; null until it is read. */
  schema = null;
  nodeTypes = [];
  variables = [];
  functions = [];
  /** Why it could not be read yet. */
  fault = null;

  async load() {
    if (this.schema) return;
    try {
      const [schema, { node_types, variables, functions }] = await Promise.all(
        ["/schemas/archetype", "/node-types"].map((path) => api.get(path)),
      );
      this.set({ schema, nodeTypes: node_types, variables, functions, fault: null });
    } catch (error) {
      this.set({ fault: error.message });
      throw error;
    }
  }

  /**
   * What may stand at a path: its `forms`, which are plain schemas, and the node or module that it is in, `owner`.
   * `key` is the property that a scalar there sets, `property` the owner's entry for it, and `scalar` its schema.
   */
  at(path) {
    let schemas = this.schema ? [this.schema] : [];
    let owner;
    let inOwner = [];
    for (const written of path) {
      const step = isKey(written) ? written.toLowerCase() : written;
      const forms = this.#formsOf(schemas);
      const named = this.#typeAmong(forms, step);
      [owner, inOwner] = named ? [named, []] : [owner, [...inOwner, step]];
      schemas = forms.map((form) => childOf(form, step)).filter(Boolean);
    }
    const forms = this.#formsOf(schemas);
    const main = inOwner.length === 0 ? owner?.main : null;
    const key = main ?? inOwner[0];
    const scalar = main ? forms.map((form) => childOf(form, main)).find(Boolean) : schemas[0];
    return { forms, owner, key, scalar, property: owner?.properties.find(({ name }) => name === key) };
  }

  /** The node or module that a key names in a map of this form, if it names one. */
  typeIn(form, key) {
    const isModule = form === this.schema.properties.modules;
    if (!isModule && !this.schema.$defs.node.anyOf.includes(form)) return undefined;
    return this.nodeTypes.find(({ type, group }) => type === key && (group === "module") === isModule);
  }

  #typeAmong(forms, key) {
    return forms.map((form) => this.typeIn(form, key)).find(Boolean);
  }

  #formsOf(schemas) {
    return schemas.flatMap((schema) => {
      if (schema.$ref) return this.#formsOf([this.schema.$defs[schema.$ref.split("/").at(-1)]]);
      return schema.anyOf ? this.#formsOf(schema.anyOf) : [schema];
    });
  }
}

function childOf({ items, properties = {}, additionalProperties }, step) {
  if (!isKey(step)) return items;
  return Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
}

export const vocabulary = new Vocabulary();
