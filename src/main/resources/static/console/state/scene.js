import { Feed, Projectile } from "throng";
import { ApiError, api, worldPath } from "../lib/api.js";

/** What is on screen, with its feed: a world as it is now, or a temporary fork of it at a tick of its past. */
export class Scene {
  static async open(world, tick, subscription) {
    const name = tick === null ? world : `rewind-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    if (tick !== null) await api.post("/worlds", { name, from: { world, tick }, temporary: true });
    const scene = new Scene(name, tick, subscription);
    try {
      await scene.feed.connect();
      await scene.#addProjectiles();
      return scene;
    } catch (error) {
      scene.close();
      throw new ApiError(503, error.message);
    }
  }

  constructor(name, tick, { rate, ...view }) {
    this.path = worldPath(name);
    this.tick = tick;
    this.feed = new Feed({ world: name, token: api.token, view, rate });
  }

  get isPast() {
    return this.tick !== null;
  }

  /** The feed reconnects to a world by itself, but a fork may not have outlived the break. */
  get isLost() {
    return this.feed.status === "closed" || (this.isPast && this.feed.status === "reconnecting");
  }

  /** The feed only tells of shots as they are fired. */
  async #addProjectiles() {
    const { feed } = this;
    const ended = new Set();
    const stopListening = feed.on(
      "event",
      ({ type, projectile }) => type === "projectile_ended" && ended.add(projectile),
    );
    const { projectiles, game_tick } = await api.get(`${this.path}/projectiles`).finally(stopListening);
    for (const each of projectiles.filter(({ projectile }) => !ended.has(projectile))) {
      feed.projectiles.set(each.projectile, new Projectile({ ...each, game_tick }, feed.tickRate));
    }
  }

  close() {
    this.feed.close();
    // Should this not arrive, the server deletes the fork once it is idle.
    if (this.isPast) api.delete(this.path, { keepalive: true }).catch(() => {});
  }
}
