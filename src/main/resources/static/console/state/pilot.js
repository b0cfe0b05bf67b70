import { api } from "../lib/api.js";
import { isShortcut } from "../lib/keys.js";
import { Store } from "../lib/store.js";

/** Lengths are in the puppet's radii, so that they suit a game in pixels as well as one in metres. */
const SPEED = 14;
const STRIKE = { amount: 25, reach: 6 };
const SMALLEST_RADIUS = 0.5;
/** The camera comes near enough for the puppet's radius to be this many pixels. */
const SEEN_PIXELS = 9;
const STEP_MS = 33;
const LONGEST_STEP_SECONDS = 0.1;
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

/** Plays the part of a game: it spawns a puppet, moves it as the keys say, and despawns it afterwards. */
export class Pilot extends Store {
  id = null;
  dead = false;

  #session;
  #playing = null;
  #held = new Set();
  #position;
  #radius;
  #moving = false;
  #steppedAt = 0;

  constructor(session) {
    super();
    this.#session = session;
    session.signal.addEventListener("abort", () => this.leave());
    session.onFrame(({ events }) => this.#watch(events), session.signal);
  }

  async enter({ name, radius }, position) {
    if (this.#playing) return;
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    const id = (await this.#session.command({ op: "spawn", archetype: name, position }))?.ids[0];
    if (id === undefined) return this.#stop();
    if (signal.aborted) return this.#despawn(id);
    this.#position = null;
    this.#radius = Math.max(SMALLEST_RADIUS, radius);
    const { camera } = this.#session;
    camera.moveTo(position, Math.max(camera.scale, SEEN_PIXELS / this.#radius));
    addEventListener("keydown", (event) => this.#press(event), { signal, capture: true });
    addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal });
    addEventListener("blur", () => this.#held.clear(), { signal });
    const timer = setInterval(() => this.#step(), STEP_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    this.set({ id, dead: false });
  }

  leave() {
    if (this.id !== null) this.#despawn(this.id);
    this.#stop();
  }

  revive() {
    if (this.#agent) this.#session.command({ op: "update", agent: this.id, hp: this.#agent.max_hp });
  }

  get #agent() {
    return this.#session.canAct ? this.#session.scene.feed.agents.get(this.id) : undefined;
  }

  #stop() {
    this.#playing?.abort();
    this.#playing = null;
    this.#held.clear();
    this.set({ id: null, dead: false });
  }

  #despawn(id) {
    api.delete(`${this.#session.path}/agents/${id}`, { keepalive: true }).catch(() => {});
  }

  #watch(events) {
    if (events.some(({ type, agent }) => type === "despawned" && agent === this.id)) this.#stop();
    else if (this.#agent && this.#agent.dead !== this.dead) this.set({ dead: this.#agent.dead });
  }

  #press(event) {
    if (!isShortcut(event) || event.target.closest("[role=tree], [role=tablist]") || !this.#agent) return;
    if (event.code in DIRECTIONS) this.#held.add(event.code);
    else if (event.code === "KeyE") event.repeat || this.#strike();
    else return;
    event.preventDefault();
  }

  #strike() {
    if (this.dead) return this.revive();
    const center = this.#position ?? this.#agent.position;
    this.#session.tools.blast({ amount: STRIKE.amount, radius: STRIKE.reach * this.#radius, center, source: this.id });
  }

  #step() {
    const now = performance.now();
    const seconds = Math.min(LONGEST_STEP_SECONDS, (now - this.#steppedAt) / 1000);
    this.#steppedAt = now;
    const agent = this.#agent;
    const [x, y] = [0, 1].map((axis) =>
      Math.sign([...this.#held].reduce((sum, key) => sum + DIRECTIONS[key][axis], 0)),
    );
    const moving = (x !== 0 || y !== 0) && !this.dead;
    if (!agent || !(moving || this.#moving)) return;
    this.#moving = moving;
    const pace = moving ? (SPEED * this.#radius) / Math.hypot(x, y) : 0;
    const velocity = { x: x * pace, y: y * pace };
    const stride = { x: velocity.x * seconds, y: velocity.y * seconds };
    this.#position = this.#session.level.slide(this.#position ?? agent.position, stride, agent.radius);
    const facing = moving ? Math.atan2(y, x) : undefined;
    // A move that is lost with the connection is made good by the next.
    this.#session.scene.feed
      .send([{ op: "update", agent: this.id, position: this.#position, velocity, facing }])
      .catch(() => {});
  }
}
