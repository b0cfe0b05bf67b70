import { api } from "../lib/api.js";
import { Poll } from "../lib/poll.js";
import { Store } from "../lib/store.js";

const SAMPLES_KEPT = 120;

/** A world's statistics, sampled once a second. */
export class Vitals extends Store {
  stats = null;
  /** Oldest first: `{time, agents, traffic}`, in seconds and bytes a second. */
  samples = [];
  /** Why the last read failed. */
  fault = null;

  constructor(session) {
    super();
    new Poll(async () => session.scene && this.#add(await api.get(`${session.path}/stats`)), {
      every: 1000,
      signal: session.signal,
      onFault: (fault) => this.set({ fault }),
    });
  }

  /** Traffic is a difference, so the first reading has none. */
  #add(stats) {
    const time = performance.now() / 1000;
    const last = this.samples.at(-1);
    // The byte count starts again when the server does.
    const traffic = last ? Math.max(0, stats.feed_bytes - this.stats.feed_bytes) / (time - last.time) : null;
    const samples = [...this.samples, { time, agents: stats.agent_count, traffic }].slice(-SAMPLES_KEPT);
    this.set({ stats, samples });
  }
}
