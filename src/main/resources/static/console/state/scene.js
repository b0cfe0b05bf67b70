import { Feed, Projectile } from "throng";
import { ApiError, api, TIMEOUT_MS, uniqueWord, worldPath } from "../lib/api.js";
import { untilAnswered } from "../lib/poll.js";

/** How long the page tries to delete a fork. The server does it by itself once the fork is idle. */
const TIDYING_MS = 30_000;

/** What is on screen, with its feed: a world as it is now, or a temporary fork of it at a tick of its past. */
export class Scene {
  /** If the signal aborts first, it closes the scene and throws. */
  static async open(world, tick, subscription, signal) {
    const name = tick === null ? world : `rewind-${uniqueWord()}`;
    const scene = new Scene(name, tick, subscription);
    // A page that is closing never hears the replies below, so the fork is deleted without waiting for them.
    const close = () => scene.close();
    signal.addEventListener("abort", close);
    try {
      if (scene.isPast) await api.post("/worlds", { name, from: { world, tick }, temporary: true });
      // That deletion may have reached the server before the fork's request, so it is sent again.
      if (signal.aborted) throw new ApiError(409, `World ${world} was closed.`);
      await scene.#connect();
      await scene.#addProjectiles();
      return scene;
    } catch (error) {
      close();
      throw error;
    } finally {
      signal.removeEventListener("abort", close);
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
