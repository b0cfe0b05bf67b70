import { api, nullIfMissing } from "../lib/api.js";
import { detailOf, titleOf } from "../tree/nodes.js";
import { notices } from "./notices.js";

export const lossText = (lost) =>
  `Agent #${lost.agent} lost its breakpoint on “${`${titleOf(lost)} ${detailOf(lost)}`.trim()}”: a reload removed that node.`;

/** A world's breakpoints. The session announces their changes. */
export class Breakpoints {
  /** Each is `{agent, node}`. */
  list = [];
  /** Those whose node a reload removed, as `{agent, type, name, detail}`. */
  lost = [];

  #session;

  constructor(session) {
    this.#session = session;
  }

  async refresh() {
    const before = this.list;
    const reply = await api.get(`${this.#session.path}/breakpoints`);
    // The reply to a change made meanwhile is the newer one.
    if (this.list === before) this.#take(reply);
  }

  toggle(agent, node) {
    const path = `${this.#session.path}/agents/${agent}/breakpoints/${node}`;
    let isSet;
    this.#change(() => {
      isSet ??= this.list.some((point) => point.agent === agent && point.node === node);
      return isSet ? api.delete(path).catch(nullIfMissing) : api.put(path);
    });
  }

  clear() {
    this.#change(() => api.delete(`${this.#session.path}/breakpoints`));
  }

  #change(request) {
    this.#session.changes.make(async () => {
      const reply = await request();
      if (reply) this.#take(reply);
    });
  }

  #take({ breakpoints, lost = [] }) {
    const known = this.lost.map(lossText);
    for (const text of lost.map(lossText)) if (!known.includes(text)) notices.show(text, "warning");
    Object.assign(this, { list: breakpoints, lost });
    this.#session.set();
  }
}
