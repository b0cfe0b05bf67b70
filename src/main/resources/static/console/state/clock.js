import { api } from "../lib/api.js";
import { attempt } from "./notices.js";
import { route } from "./route.js";
import { server } from "./server.js";

/** Moves a session through time: freezing, stepping, rewinding and breakpoints. */
export class Clock {
  #session;
  #changes = Promise.resolve();

  constructor(session) {
    this.#session = session;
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
    return route.tick ?? this.latest;
  }

  toggleFreeze() {
    if (route.tick !== null) this.seek(null);
    else this.#change((path) => api.patch(path, { clock: this.isFrozen ? "realtime" : "manual" }));
  }

  togglePause() {
    this.#change((path) => api.patch(path, { paused: !this.#session.world.paused }));
  }

  /** In the past this goes on through what happened. In the present it freezes the world and runs new ticks. */
  step(ticks) {
    if (route.tick !== null || ticks < 0) return this.seek(this.tick + ticks);
    this.#change(async (path) => {
      if (!this.isFrozen) await api.patch(path, { clock: "manual" });
      return api.post(`${path}/step`, { ticks });
    });
  }

  /** Shows a tick of the history, or the present for null or the latest tick. */
  seek(tick) {
    if (!this.canRewind) return;
    const kept = Math.max(this.#session.world.history.from, tick ?? this.latest);
    route.amend({ tick: kept < this.latest ? kept : null });
  }

  async toggleBreakpoint(agent, node) {
    const session = this.#session;
    const path = `${session.path}/agents/${agent}/breakpoints/${node}`;
    const isSet = session.breakpoints.some((point) => point.agent === agent && point.node === node);
    session.set(await attempt(isSet ? api.delete(path) : api.put(path)));
  }

  async clearBreakpoints() {
    for (const { agent, node } of this.#session.breakpoints) await this.toggleBreakpoint(agent, node);
  }

  /** One at a time, since the server refuses a step while another runs. */
  #change(request) {
    if (!this.isUsable) return;
    this.#changes = this.#changes.then(async () => {
      const world = await attempt(request(this.#session.path));
      if (world) this.#session.set({ world });
    });
  }
}
