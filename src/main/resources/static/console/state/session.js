import { api, nullIfMissing, worldPath } from "../lib/api.js";
import { Poll } from "../lib/poll.js";
import { Store } from "../lib/store.js";
import { Camera } from "../map/camera.js";
import { Level } from "../map/level.js";
import { Clock } from "./clock.js";
import { attempt, notices } from "./notices.js";
import { route } from "./route.js";
import { Scene } from "./scene.js";
import { Selection } from "./selection.js";
import { server } from "./server.js";
import { Subscription } from "./subscription.js";
import { Tools } from "./tools.js";
import { Vitals } from "./vitals.js";

/** Groups are spawned together, so a few pages spread over the ids find them all. */
const SAMPLE = { pages: 8, agents: 50 };

/** One world, for as long as it is open in the console. It passes on the `frame` events of the scene's feed. */
export class Session extends Store {
  /** The world's status, which is of the present even while the scene is of the past. */
  world = null;
  /** The level of the scene. */
  level = null;
  scene = null;
  breakpoints = [];
  missing = false;
  /** Why the world cannot be shown. */
  fault = null;

  #open = new AbortController();
  #poll;
  /** The latest revision of the level that the feed has told of, and whether it may have missed one. */
  #told = { revision: 0, missed: false };

  constructor(name) {
    super();
    this.name = name;
    this.path = worldPath(name);
    this.signal = this.#open.signal;
    this.camera = new Camera();
    this.subscription = new Subscription(this);
    this.clock = new Clock(this);
    this.selection = new Selection(this);
    this.tools = new Tools(this);
    this.vitals = new Vitals(this);
    this.#poll = new Poll(() => this.#refresh(), { every: 500, signal: this.signal });
    route.onChange(() => this.#poll.soon(), this.signal);
  }

  /** The past is only for looking at. */
  get canAct() {
    return server.allows("game") && this.scene !== null && !this.scene.isPast;
  }

  onFrame(listener, signal) {
    this.addEventListener("frame", ({ detail }) => listener(detail), { signal });
  }

  /** Applies one command. Resolves to its result, or to undefined once the user has been told why it failed. */
  async command(command) {
    const result = (await attempt(api.post(`${this.path}/commands`, { commands: [command] })))?.results[0];
    if (result?.ok === false) return notices.show(result.error, "error");
    for (const warning of result?.warnings ?? []) notices.show(warning.message, "warning");
    this.selection.refresh();
    return result;
  }

  /** Points the camera at the whole level or, where it has no bounds, at its walls and agents. */
  async fitCamera() {
    const { bounds, corners } = this.level;
    if (bounds) return this.camera.fit([bounds.min, bounds.max]);
    const page = async (after) =>
      (await api.get(`${this.scene?.path ?? this.path}/agents?after=${after}&limit=${SAMPLE.agents}`)).agents;
    const first = await page(0);
    const stride = Math.ceil(this.world.agent_count / SAMPLE.pages);
    const others = first.length < SAMPLE.agents ? 0 : SAMPLE.pages - 1;
    const rest = await Promise.all(Array.from({ length: others }, (_, i) => page(first[0].id + (i + 1) * stride)));
    const agents = [first, ...rest].flat();
    this.camera.fit([...corners, ...agents.map((agent) => agent.position)]);
  }

  close() {
    this.#open.abort();
    this.scene?.close();
  }

  async #refresh() {
    try {
      const before = { world: this.world, breakpoints: this.breakpoints };
      const world = await this.#readStatus();
      // A world that is only in the store has no tick rate yet.
      if (world === null || world.tick_rate === 0) {
        this.scene?.close();
        return this.set({ world, missing: world === null, fault: world?.fault, scene: null, level: null });
      }
      // The reply to a change made meanwhile is the newer one.
      if (this.world === before.world) this.set({ world, missing: false });
      if (!this.scene || this.scene.isLost || this.scene.tick !== route.tick) await this.#showScene(route.tick);
      await this.#refreshLevel();
      const { breakpoints } = await api.get(`${this.path}/breakpoints`);
      if (this.breakpoints === before.breakpoints) this.set({ breakpoints, fault: null });
    } catch (error) {
      if (error.status > 401 && !this.scene) this.set({ fault: error.message });
      throw error;
    }
  }

  /** A world that could not be restored refuses to give its status, but the list of worlds has it. */
  async #readStatus() {
    try {
      return await api.get(this.path);
    } catch (error) {
      const listed = server.worlds.find(({ name }) => name === this.name);
      return error.status === 503 && listed?.fault ? listed : nullIfMissing(error);
    }
  }

  async #refreshLevel() {
    const told = this.#told;
    if (!this.scene || (!told.missed && told.revision <= this.level.revision)) return;
    this.#told = { revision: 0, missed: false };
    try {
      this.set({ level: new Level(await api.get(`${this.scene.path}/level`)) });
    } catch (error) {
      this.#told.missed = true;
      throw error;
    }
  }

  #followLevel(feed) {
    feed.on("event", (event) => {
      if (event.type !== "level_changed") return;
      this.#told.revision = event.revision;
      this.level?.apply(event);
      if (event.revision > this.level?.revision) this.#poll.soon();
    });
    feed.on("missed", () => {
      this.#told.missed = true;
    });
  }

  async #showScene(tick) {
    if (!this.level) {
      this.level = new Level(await api.get(`${this.path}/level`));
      await this.fitCamera();
    }
    if (this.signal.aborted) return;
    const scene = await Scene.open(this.name, tick, this.subscription.renew()).catch((error) => {
      if (tick !== null && error.status > 401 && !this.signal.aborted) {
        notices.show(`Cannot show tick ${tick}: ${error.message}`, "error");
        route.amend({ tick: null });
      }
      throw error;
    });
    if (this.signal.aborted) return scene.close();
    const previous = this.scene;
    scene.feed.on("frame", (detail) => this.dispatchEvent(new CustomEvent("frame", { detail })));
    scene.feed.on("status", () => this.set());
    this.#followLevel(scene.feed);
    // The past has a level of its own, and the present one may have changed before the feed began.
    this.#told.missed = true;
    this.set({ scene });
    previous?.close();
  }
}
