import { Poll } from "../lib/poll.js";

/** How far the view reaches past the screen's corners, so that a small pan needs no new one. */
const MARGIN = 1.2;
const CROWD = 3000;
const FRAME_RATE = { few: 30, crowd: 10 };

/** Keeps the feed's view on what the camera shows, and slows its frames for a crowd. */
export class Subscription {
  /** Why the feed does not follow the camera. */
  fault = null;

  #session;
  #view = null;

  constructor(session) {
    this.#session = session;
    const onFault = (fault) => {
      this.fault = fault;
      session.set();
    };
    const poll = new Poll(() => this.#follow(), { every: 1000, rest: 100, signal: session.signal, onFault });
    session.camera.onChange(() => poll.soon(), session.signal);
  }

  /** The view for the camera as it is now, which the caller must pass to a feed. */
  renew() {
    const { x, y, reach } = this.#session.camera;
    this.#view = { x, y, radius: reach * MARGIN, rate: this.#rate };
    return this.#view;
  }

  get #rate() {
    return this.#session.scene?.feed.agents.size > CROWD ? FRAME_RATE.crowd : FRAME_RATE.few;
  }

  get #fits() {
    if (!this.#view) return false;
    const { x, y, reach } = this.#session.camera;
    const covers = Math.hypot(x - this.#view.x, y - this.#view.y) + reach * 1.05 <= this.#view.radius;
    return covers && this.#view.radius <= reach * MARGIN ** 2 && this.#view.rate === this.#rate;
  }

  async #follow() {
    const { scene } = this.#session;
    if (scene?.feed.status !== "open" || this.#fits) return;
    let taken = false;
    try {
      taken = await scene.setView(this.renew());
    } finally {
      if (!taken || scene !== this.#session.scene) this.#view = null;
    }
  }
}
