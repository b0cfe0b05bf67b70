import { ApiError, api, nullIfMissing, worldPath } from "../lib/api.js";
import { count } from "../lib/format.js";
import { Poll } from "../lib/poll.js";
import { Store } from "../lib/store.js";
import { Camera } from "../map/camera.js";
import { Level } from "../map/level.js";
import { Breakpoints } from "./breakpoints.js";
import { Changes } from "./changes.js";
import { Clock } from "./clock.js";
import { notices } from "./notices.js";
import { route } from "./route.js";
import { Scene } from "./scene.js";
import { Selection } from "./selection.js";
import { server } from "./server.js";
import { Subscription } from "./subscription.js";
import { Tools } from "./tools.js";
import { Vitals } from "./vitals.js";

/** Groups are spawned together, so a few pages spread over the ids find them all. */
const SAMPLE = { pages: 8, agents: 50 };

/**
 * One instance of a world, for as long as it exists and is open in the console. All that the page holds about the world
 * hangs from here, and goes with it. It passes on the `frame` events of the scene's feed.
 */
export class Session extends Store {
  /** Tells the world from others that have had its name. Null until there is one. */
  instance = null;
  /** Whether that instance has been deleted. The session is then closed, and its ids mean nothing. */
  isOutdated = false;
  /** The world's status, which is of the present even while the scene is of the past. */
  world = null;
  /** The level of the scene. */
  level = null;
  scene = null;
  missing = false;
  /** Why the world could not be read. */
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
    this.changes = new Changes(this);
    this.breakpoints = new Breakpoints(this);
    this.subscription = new Subscription(this);
    this.clock = new Clock(this);
    this.selection = new Selection(this);
    this.tools = new Tools(this);
    this.vitals = new Vitals(this);
    const onFault = (fault) => this.set({ fault });
    this.#poll = new Poll(() => this.#read(), { every: 500, signal: this.signal, onFault });
  }

  /** The past is only for looking at. */
  get canAct() {
    return server.allows("game") && this.scene !== null && !this.scene.isPast;
  }

  /** Whether the world's own feed is open. */
  get isLive() {
    return this.scene?.isPast === false && this.scene.feed.status === "open";
  }

  onFrame(listener, signal) {
    this.addEventListener("frame", ({ detail }) => listener(detail), { signal });
  }

  /** Applies one command. Resolves to its result, or to undefined once the user has been told why it failed. */
  async command(command) {
    const send = (options) => api.post(`${this.path}/commands`, { commands: [command] }, options);
    const result = (await this.changes.make(send))?.results[0];
    if (result?.ok === false) return notices.show(result.error, "error");
    for (const warning of result?.warnings ?? []) notices.show(warning.message, "warning");
    this.selection.refresh();
    return result;
  }

  /** Reads the status, and throws unless the name still stands for this instance. It works on a closed session too. */
  async confirm(options) {
    if (!this.isOutdated) this.takeStatus(await api.get(this.path, options).catch(nullIfMissing));
    if (this.isOutdated) throw new ApiError(409, `World ${this.name} was deleted, so a change to it was dropped.`);
  }

  /** Null means that no world has the name. */
  takeStatus(world) {
    if (this.instance !== null && world?.instance !== this.instance) this.#outdate(world !== null);
    else this.set({ world, instance: world?.instance ?? null, missing: world === null });
  }

  refresh() {
    this.set();
    this.#poll.soon();
  }

  /** Points the camera at the whole level or, where it has no bounds, at its walls and agents. */
  async fitCamera({ bounds, corners } = this.level) {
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

  #outdate(isRemade) {
    const wasOpen = !this.signal.aborted;
    this.isOutdated = true;
    if (!wasOpen) return;
    this.close();
    if (isRemade) notices.show(`World ${this.name} was deleted and made again. This is the new one.`, "warning");
    if (route.world === this.name) route.amend({ agent: null, tick: null });
  }

  async #read() {
    const before = this.world;
    const world = await this.#readStatus();
    // The reply to a change made meanwhile is the newer one.
    if (this.world === before) this.takeStatus(world);
    if (this.signal.aborted) return;
    // A world that is only in the store has no tick rate yet.
    if (world === null || world.tick_rate === 0) {
      this.scene?.close();
      return this.set({ scene: null, level: null });
    }
    this.clock.resolveLink();
    const { scene, clock } = this;
    if (!scene || scene.isLost || scene.tick !== clock.sought) await this.#showScene(clock.sought);
    if (this.signal.aborted) return;
    await this.#refreshLevel();
    await this.breakpoints.refresh();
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

  /** A hidden tab does not poll, but it too must learn that its world has gone. */
  #followInstance(feed) {
    feed.on("replaced", () => this.#outdate(true));
    feed.on("status", ({ status }) => {
      this.set();
      // If this read fails, the poll finds out.
      if (status === "closed" && feed === this.scene?.feed && !this.signal.aborted) this.confirm().catch(() => {});
    });
  }

  async #showScene(tick) {
    if (!this.level) {
      const level = new Level(await api.get(`${this.path}/level`));
      await this.fitCamera(level);
      this.level = level;
    }
    if (this.signal.aborted) return;
    const scene = await this.#openScene(tick);
    if (scene?.isPast === false && scene.feed.instance !== this.instance) this.#outdate(true);
    if (!scene || this.signal.aborted) return scene?.close();
    const previous = this.scene;
    scene.feed.on("frame", (detail) => this.dispatchEvent(new CustomEvent("frame", { detail })));
    if (!scene.isPast) this.#followInstance(scene.feed);
    else scene.feed.on("status", () => this.set());
    this.#followLevel(scene.feed);
    // The past has a level of its own, and the present one may have changed before the feed began.
    this.#told.missed = true;
    this.set({ scene });
    previous?.close();
  }

  /** Null for a tick that the server refuses. The clock then goes back to what is on screen, or to the present. */
  async #openScene(tick) {
    try {
      return await Scene.open(this.name, tick, this.subscription.renew(), this.signal);
    } catch (error) {
      if (tick === null || !error.isRefusal || this.signal.aborted) throw error;
      notices.show(`Cannot show tick ${count(tick)}: ${error.errors[0]?.message ?? error.message}`, "error");
      if (this.clock.sought === tick) this.clock.show(this.scene?.isLost === false ? this.scene.tick : null);
      return null;
    }
  }
}
