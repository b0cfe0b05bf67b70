import { api } from "../lib/api.js";
import { clamp } from "../lib/format.js";
import { Poll } from "../lib/poll.js";
import { route } from "./route.js";
import { server } from "./server.js";

/** Browsers refuse a page that changes its address more often. */
const ADDRESS_MS = 350;

/** Moves a session through time, and keeps the tick in the address. The session announces its changes. */
export class Clock {
  /** The tick of the history that should be on screen, or null for the present. */
  sought = route.tick;

  #session;
  #inAddress = route.tick;
  /** Whether `sought` came from the address, and has yet to be compared with the world. */
  #isLinked = true;

  constructor(session) {
    this.#session = session;
    const poll = new Poll(async () => this.#writeAddress(), { every: 1000, rest: ADDRESS_MS, signal: session.signal });
    session.onChange(() => poll.soon(), session.signal);
    route.onChange(() => this.#readAddress(), session.signal);
  }

  /** Rewinding forks the world, so it needs the same token as the rest. */
  get isUsable() {
    return server.allows("game") && this.#session.scene !== null;
  }

  /** Only a durable world keeps its history. */
  get canRewind() {
    return this.isUsable && this.#session.world.durable;
  }

  get isFrozen() {
    return this.#session.world?.clock === "manual";
  }

  /** The newest tick known. Frames bring it sooner than the status does. */
  get latest() {
    const { world, scene } = this.#session;
    return Math.max(world?.tick ?? 0, scene?.isPast === false ? scene.feed.tick : 0);
  }

  get tick() {
    return this.sought ?? this.latest;
  }

  get canStepBack() {
    return this.canRewind && this.tick > this.#session.world.history.from;
  }

  get canStepOn() {
    return this.isUsable && (this.sought === null ? !this.#session.scene.isPast : this.sought < this.latest);
  }

  /** Whether the history still has this tick. */
  keeps(tick) {
    return tick >= this.#session.world.history.from;
  }

  toggleFreeze() {
    if (this.sought !== null) return this.seek(null);
    let first;
    this.#change((path) => {
      const { world } = this.#session;
      first ??= { wasFrozen: this.isFrozen, tick: this.latest };
      // It did resume, though the reply was lost. Once more could carry it past a breakpoint.
      if (first.wasFrozen && world.tick > first.tick) return world;
      return api.patch(path, { clock: first.wasFrozen ? "realtime" : "manual" });
    });
  }

  togglePause() {
    let paused;
    this.#change((path) => {
      paused ??= !this.#session.world.paused;
      return api.patch(path, { paused });
    });
  }

  /** In the present this freezes the world and runs new ticks. In the past it goes through what happened, and no further. */
  step(ticks) {
    if (!(ticks < 0 ? this.canStepBack : this.canStepOn)) return;
    if (this.sought !== null || ticks < 0) {
      return this.show(clamp(this.tick + ticks, this.#session.world.history.from, this.latest));
    }
    this.#change(async (path, options) => {
      if (!this.isFrozen) await api.patch(path, { clock: "manual" });
      return api.post(`${path}/step`, { ticks }, options);
    });
  }

  /** Shows the nearest tick of the history, or the present for null or the latest tick. */
  seek(tick) {
    if (tick === null) return this.show(null);
    if (!this.canRewind) return;
    const kept = Math.max(this.#session.world.history.from, tick);
    this.show(kept < this.latest ? kept : null);
  }

  show(tick) {
    this.sought = tick;
    this.#session.refresh();
  }

  /** A link to the tick on which the world stands frozen leads to the world itself, not to a copy. */
  resolveLink() {
    if (this.#isLinked && this.isFrozen && this.sought === this.latest) this.sought = null;
    this.#isLinked = false;
  }

  #readAddress() {
    if (route.tick === this.#inAddress) return;
    this.#inAddress = route.tick;
    this.#isLinked = true;
    this.show(route.tick);
  }

  #writeAddress() {
    const { name, world, scene } = this.#session;
    if (!scene || route.world !== name) return;
    this.#inAddress = this.sought ?? (this.isFrozen && world.durable ? this.latest : null);
    if (route.tick !== this.#inAddress) route.amend({ tick: this.#inAddress });
  }

  #change(request) {
    const session = this.#session;
    if (this.isUsable)
      session.changes.make(async (options) => session.takeStatus(await request(session.path, options)));
  }
}
