import { api } from "../lib/api.js";
import { Poll } from "../lib/poll.js";
import { Store } from "../lib/store.js";

const SAMPLES_KEPT = 120;

/** A world's statistics, sampled once a second. */
export class Vitals extends Store {
  stats = null;
  /** Oldest first: `{time, agents, traffic}`, in seconds and bytes a second. */
  samples = [];

  #readAt;

  constructor(session) {
    super();
    new Poll(async () => session.scene && this.#add(await api.get(`${session.path}/stats`)), {
      every: 1000,
      signal: session.signal,
    });
  }

  /** Traffic is a difference, so the first reading makes no sample. */
  #add(stats) {
    const time = performance.now() / 1000;
    if (this.stats) {
      // The byte count starts again when the server does.
      const traffic = Math.max(0, stats.feed_bytes - this.stats.feed_bytes) / (time - this.#readAt);
      this.samples = [...this.samples, { time, agents: stats.agent_count, traffic }].slice(-SAMPLES_KEPT);
    }
    this.#readAt = time;
    this.set({ stats });
  }
}
