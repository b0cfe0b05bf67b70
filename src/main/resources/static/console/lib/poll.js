import { ApiError } from "./api.js";

/** After a failure. The pause doubles with each further one. */
const PAUSE_MS = { least: 1000, most: 4000 };

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pauseAfter = (failures) => Math.min(PAUSE_MS.most, PAUSE_MS.least * 2 ** (failures - 1));

/** Repeats a task while the tab is visible, one run at a time, until the signal aborts. */
export class Poll {
  #hurried = false;
  #wake = () => {};
  #fault = null;
  #onFault;

  /**
   * Runs start `every` ms apart, or after `soon()` as little as `rest` ms apart. One that throws is followed by a pause.
   * `onFault` is told why a request failed, and null once a run succeeds again.
   */
  constructor(task, { every, rest = 0, signal, onFault = () => {} }) {
    this.#onFault = onFault;
    document.addEventListener("visibilitychange", () => this.soon(), { signal });
    queueMicrotask(() => this.#run(task, every, rest, signal));
  }

  soon() {
    this.#hurried = true;
    this.#wake();
  }

  async #run(task, every, rest, signal) {
    let failures = 0;
    while (!signal?.aborted) {
      this.#hurried = false;
      if (!document.hidden) failures = (await this.#succeeds(task)) ? 0 : failures + 1;
      // A failure may itself lead to `soon()`, so nothing shortens this part.
      const least = failures > 0 ? PAUSE_MS.least : rest;
      await sleep(least);
      if (this.#hurried) continue;
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, Math.max(every, failures > 0 ? pauseAfter(failures) : 0) - least);
      });
    }
  }

  async #succeeds(task) {
    try {
      await task();
      this.#report(null);
      return true;
    } catch (error) {
      if (error instanceof ApiError) this.#report(error.message);
      else reportError(error);
      return false;
    }
  }

  #report(fault) {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.#onFault(fault);
  }
}

/** Makes a request that is safe to repeat until the server has done or refused it, or the signal aborts. */
export async function untilAnswered(request, signal) {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!error.isUnreachable) throw error;
      await sleep(pauseAfter(failures));
      if (signal?.aborted) throw error;
    }
  }
}
