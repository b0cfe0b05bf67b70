import { ApiError } from "./api.js";

/** Repeats a task while the tab is visible, one run at a time, until the signal aborts. */
export class Poll {
  #hurried = false;
  #wake = () => {};

  /** Runs start `every` ms apart, or after `soon()` as little as `rest` ms apart. */
  constructor(task, { every, rest = 0, signal }) {
    document.addEventListener("visibilitychange", () => this.soon(), { signal });
    queueMicrotask(() => this.#run(task, every, rest, signal));
  }

  soon() {
    this.#hurried = true;
    this.#wake();
  }

  async #run(task, every, rest, signal) {
    while (!signal?.aborted) {
      this.#hurried = false;
      if (!document.hidden) await task().catch(reportUnlessRefused);
      await new Promise((resolve) => setTimeout(resolve, rest));
      if (this.#hurried) continue;
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, every - rest);
      });
    }
  }
}

/** The shell already shows a lost connection or a missing token, and the next run tries again. */
function reportUnlessRefused(error) {
  if (!(error instanceof ApiError)) reportError(error);
}
