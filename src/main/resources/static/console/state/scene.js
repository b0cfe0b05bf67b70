import { Feed, Projectile } from "throng";
import { ApiError, api, TIMEOUT_MS, uniqueWord, worldPath } from "../lib/api.js";
import { untilAnswered } from "../lib/poll.js";

/** How long the page tries to delete a fork. The server does it by itself once the fork is idle. */
const TIDYING_MS = 30_000;

/** What is on screen, with its feed: a world as it is now, or a temporary fork of it at a tick of its past. */
export class Scene {
  static async open(world, tick, subscription) {
    const name = tick === null ? world : `rewind-${uniqueWord()}`;
    const scene = new Scene(name, tick, subscription);
    try {
      if (scene.isPast) await api.post("/worlds", { name, from: { world, tick }, temporary: true });
      await scene.#connect();
      await scene.#addProjectiles();
      return scene;
    } catch (error) {
      scene.close();
      throw error;
    }
  }

  /** Signing out changes the page's token before the scene is closed. */
  #token = api.token;

  constructor(name, tick, { rate, ...view }) {
    this.path = worldPath(name);
    this.tick = tick;
    this.feed = new Feed({ world: name, token: this.#token, view, rate });
  }

  get isPast() {
    return this.tick !== null;
  }

  /** The feed reconnects to a world by itself, but a fork may not have outlived the break. */
  get isLost() {
    return this.feed.status === "closed" || (this.isPast && this.feed.status === "reconnecting");
  }

  /** Resolves to whether the feed took it. */
  setView(view) {
    return this.#inTime(this.feed.setView(view)).then(
      () => true,
      (error) => {
        if (error.status) throw new ApiError(error.status, error.message);
        return false;
      },
    );
  }

  /** A feed that does not answer is closed, which fails what waits for it. */
  #inTime(answer) {
    const timer = setTimeout(() => this.feed.close(), TIMEOUT_MS.read);
    return answer.finally(() => clearTimeout(timer));
  }

  /** A browser does not tell why a WebSocket was refused. */
  #connect() {
    return this.#inTime(this.feed.connect()).catch(() => {
      throw new ApiError(0, "The feed did not connect. Any proxy in between must pass WebSockets on.");
    });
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
    if (!this.isPast) return;
    const deleteFork = () => api.delete(this.path, { keepalive: true, token: this.#token });
    untilAnswered(deleteFork, AbortSignal.timeout(TIDYING_MS)).catch(() => {});
  }
}
