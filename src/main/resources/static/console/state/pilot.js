import { api, nullIfMissing } from "../lib/api.js";
import { isShortcut } from "../lib/keys.js";
import { Poll } from "../lib/poll.js";
import { Store } from "../lib/store.js";
import { attempt, notices } from "./notices.js";
import { removePuppet, spawnPuppet } from "./puppet.js";

/** Lengths are in the puppet's radii, so that they suit a game in pixels as well as one in metres. */
const SPEED = 14;
const STRIKE = { amount: 25, reach: 6 };
const SMALLEST_RADIUS = 0.5;
/** The camera comes near enough for the puppet's radius to be this many pixels. */
const SEEN_PIXELS = 9;
const STEP_MS = 33;
const LONGEST_STEP_SECONDS = 0.1;
const MOST_UNCONFIRMED = 100;
/** The feed rounds positions to this. */
const PRECISION = 0.01;
/** By place on the keyboard, so that WASD is right on any layout. */
const DIRECTIONS = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

const isSamePlace = (a, b) => ["x", "y", "z"].every((axis) => Math.abs((a[axis] ?? 0) - (b[axis] ?? 0)) < PRECISION);

/** Plays the part of a game: it spawns a puppet, moves it as the keys say, and despawns it afterwards. */
export class Pilot extends Store {
  dead = false;

  #session;
  #playing = null;
  #puppet = null;
  #held = new Set();
  #radius;
  /** Where the feed last showed the puppet. */
  #seen;
  /** Where it has been sent since, the latest last. */
  #sent = [];
  #moving = false;
  #steppedAt = 0;

  constructor(session) {
    super();
    this.#session = session;
    session.signal.addEventListener("abort", () => this.leave());
    session.onFrame(({ events }) => this.#puppet && this.#watch(events), session.signal);
  }

  get id() {
    return this.#puppet?.id ?? null;
  }

  /** True from the click on, while `id` waits for the server. */
  get isPlaying() {
    return this.#playing !== null;
  }

  async enter({ name, radius }, wanted, team) {
    if (this.isPlaying) return;
    const { level, camera, instance } = this.#session;
    const position = level.freePlaceNear(wanted, Math.max(SMALLEST_RADIUS, radius));
    if (!position) return notices.show("There is no room to stand near there.", "error");
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    this.set();
    const place = { world: this.#session.name, instance };
    const puppet = await attempt(spawnPuppet(place, { archetype: name, position, team }));
    if (signal.aborted) return puppet && removePuppet(puppet);
    if (!puppet) return this.#stop();
    this.#puppet = puppet;
    this.#radius = Math.max(SMALLEST_RADIUS, radius);
    this.#seen = position;
    camera.moveTo(position, Math.max(camera.scale, SEEN_PIXELS / this.#radius));
    const timer = setInterval(() => this.#step(), STEP_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    new Poll(() => this.#findOffScreen(), { every: 500, signal });
    this.set();
  }

  leave() {
    if (this.#puppet) {
      // This gets out even as the page closes. Should it not arrive, `removePuppet` does the same.
      this.#feed?.send([{ op: "despawn", agent: this.id }]).catch(() => {});
      removePuppet(this.#puppet);
    }
    this.#stop();
  }

  /** The keys drive the puppet until the signal aborts. */
  takeKeys(signal) {
    addEventListener("keydown", (event) => this.#press(event), { signal, capture: true });
    addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal });
    addEventListener("blur", () => this.#held.clear(), { signal });
    signal.addEventListener("abort", () => this.#held.clear());
  }

  /** The feed, while it is open on the very world that the puppet is in. */
  get #feed() {
    const feed = this.#session.scene?.feed;
    return feed?.status === "open" && feed.instance === this.#puppet?.instance ? feed : undefined;
  }

  get #agent() {
    return this.#session.canAct ? this.#feed?.agents.get(this.id) : undefined;
  }

  get #position() {
    return this.#sent.at(-1) ?? this.#seen;
  }

  #goOnFrom(position) {
    this.#sent = [...this.#sent, position].slice(-MOST_UNCONFIRMED);
  }

  #stop() {
    this.#playing?.abort();
    this.#playing = null;
    this.#puppet = null;
    this.#sent = [];
    this.#moving = false;
    this.#held.clear();
    this.set({ dead: false });
  }

  #watch(events) {
    if (this.#feed && events.some(({ type, agent }) => type === "despawned" && agent === this.id)) return this.#stop();
    const agent = this.#agent;
    if (!agent) return;
    if (agent.dead !== this.dead) this.set({ dead: agent.dead });
    if (isSamePlace(agent.position, this.#seen)) return;
    this.#seen = { ...agent.position };
    const echoed = this.#sent.findLastIndex((place) => isSamePlace(place, this.#seen));
    // A place that it was not sent to is another's doing, such as a teleport or a knockback, and it goes on from there.
    if (echoed < 0) this.#goOnFrom(this.#seen);
    else this.#sent.splice(0, echoed);
  }

  /** The feed tells only of what is on screen, so it misses a far teleport, and a despawn during an outage. */
  async #findOffScreen() {
    const puppet = this.#puppet;
    if (!this.#feed || this.#feed.agents.has(puppet.id)) return;
    const agent = await api.get(`${this.#session.path}/agents/${puppet.id}`).catch(nullIfMissing);
    if (puppet !== this.#puppet) return;
    if (agent) this.#session.camera.moveTo(agent.position);
    else this.#stop();
  }

  #press(event) {
    if (!this.#agent || !isShortcut(event)) return;
    if (event.code in DIRECTIONS) this.#held.add(event.code);
    else if (event.code === "KeyE") event.repeat || this.#strike();
    else return;
    event.preventDefault();
  }

  #strike() {
    const { id } = this;
    const area = { amount: STRIKE.amount, radius: STRIKE.reach * this.#radius, center: this.#position, source: id };
    if (this.dead) this.#session.command({ op: "update", agent: id, hp: this.#agent.max_hp });
    else this.#session.tools.blast(area);
  }

  #step() {
    const now = performance.now();
    const seconds = Math.min(LONGEST_STEP_SECONDS, (now - this.#steppedAt) / 1000);
    this.#steppedAt = now;
    const [x, y] = [0, 1].map((axis) =>
      Math.sign([...this.#held].reduce((sum, key) => sum + DIRECTIONS[key][axis], 0)),
    );
    const moving = (x !== 0 || y !== 0) && !this.dead;
    if (!this.#agent || !(moving || this.#moving)) return;
    this.#moving = moving;
    const pace = moving ? (SPEED * this.#radius) / Math.hypot(x, y) : 0;
    const velocity = { x: x * pace, y: y * pace };
    if (!moving) return this.#send({ velocity });
    const stride = { x: velocity.x * seconds, y: velocity.y * seconds };
    const position = this.#session.level.slide(this.#position, stride, this.#radius);
    this.#goOnFrom(position);
    this.#send({ position, velocity, facing: Math.atan2(y, x) });
  }

  async #send(changes) {
    try {
      const [result] = (await this.#feed.send([{ op: "update", agent: this.id, ...changes }])).results;
      // The feed will tell of a puppet that is gone.
      if (!result.ok && result.status !== 404) this.#halt(result.error);
    } catch (error) {
      if (error.status) this.#halt(error.message);
      // It was lost with the connection. The next step makes it good, or says that the puppet stands.
      else this.#moving = this.#puppet !== null;
    }
  }

  #halt(reason) {
    notices.show(reason, "error");
    this.#held.clear();
    this.#sent = [];
  }
}
