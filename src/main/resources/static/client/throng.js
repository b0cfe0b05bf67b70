// Throng's client for browsers and Node. It has no dependencies; docs/feed.md is its manual.

/** The release of Throng that this file belongs to. */
export const VERSION = "0.3.0";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const LONGEST_GLIDE_MS = 1000;
const WORLD_DELETED = 1000;
const ROUNDING_NOISE = 1e-9;
const NOTHING_PUBLISHED = Object.freeze({});
const NO_EFFECTS = Object.freeze([]);

/** An agent with the fields that the server sends, and the means to draw it between frames. */
export class Agent {
  id = 0;
  archetype = "";
  team = "";
  position = { x: 0, y: 0 };
  velocity = { x: 0, y: 0 };
  facing = 0;
  radius = 0;
  hp = 0;
  max_hp = 0;
  dead = false;
  invulnerable = false;
  dormant = false;
  flash = 0;
  state = null;
  task = null;
  action = null;
  /** As last sent. `animationsAt` gives them as of any later tick. */
  animations = [];
  /** The variables that its archetype lists under `publish`. A change replaces the object. */
  published = NOTHING_PUBLISHED;
  /** Its status effects as last sent. `effectsAt` counts them down. */
  effects = NO_EFFECTS;

  #fromX = 0;
  #fromY = 0;
  #fromZ = 0;
  #glide = STILL;
  #animatedTick = 0;
  #effectsTick = 0;
  #tickRate;

  constructor(whole, gameTick, tickRate) {
    Object.assign(this, whole);
    this.#animatedTick = gameTick;
    this.#effectsTick = gameTick;
    this.#tickRate = tickRate;
  }

  /** Where to draw it at a `performance.now()` time. Pass `out` to allocate nothing. */
  positionAt(now, out = { x: 0, y: 0 }) {
    const left = remaining(this.#glide, now);
    out.x = this.position.x + (this.#fromX - this.position.x) * left;
    out.y = this.position.y + (this.#fromY - this.position.y) * left;
    if ("z" in this.position) out.z = this.position.z + (this.#fromZ - this.position.z) * left;
    return out;
  }

  /** Its layers as of a game tick, which may have a fraction. */
  animationsAt(gameTick) {
    const seconds = Math.max(0, gameTick - this.#animatedTick) / this.#tickRate;
    return this.animations.map((animation) => advance(animation, seconds));
  }

  /** Its status effects as of a game tick, which may have a fraction. */
  effectsAt(gameTick) {
    const seconds = Math.max(0, gameTick - this.#effectsTick) / this.#tickRate;
    return this.effects.map((each) => ({
      ...each,
      remaining: each.remaining && Math.max(0, each.remaining - seconds),
    }));
  }

  /** For the feed: sets off from where the agent is drawn now, so that it never jumps. */
  moveTo(x, y, glide, z = this.position.z) {
    const left = remaining(this.#glide, glide.start);
    this.#fromX = this.position.x + (this.#fromX - this.position.x) * left;
    this.#fromY = this.position.y + (this.#fromY - this.position.y) * left;
    this.#glide = glide;
    this.position.x = x;
    this.position.y = y;
    if (z === undefined) return;
    this.#fromZ = this.position.z + (this.#fromZ - this.position.z) * left;
    this.position.z = z;
  }

  /** For the feed: takes the fields that changed. */
  update(changes, gameTick, glide) {
    for (const key in changes) {
      if (key === "position") this.moveTo(changes.position.x, changes.position.y, glide, changes.position.z);
      else this[key] = changes[key];
    }
    if (changes.animations) this.#animatedTick = gameTick;
    if (changes.effects) this.#effectsTick = gameTick;
  }
}

/** A projectile, which was at `position` on `game_tick` and flies straight for `range` at most. */
export class Projectile {
  #tickRate;

  constructor({ projectile, kind, source, position, velocity, range, game_tick }, tickRate) {
    Object.assign(this, { id: projectile, kind, source, position, velocity, range, game_tick });
    this.#tickRate = tickRate;
  }

  /** The game tick on which it reaches its range. It may have a fraction. */
  get lastTick() {
    return (
      this.game_tick +
      (this.range / Math.hypot(this.velocity.x, this.velocity.y, this.velocity.z ?? 0)) * this.#tickRate
    );
  }

  /** Where it is on a game tick, which may have a fraction. Pass `out` to allocate nothing. */
  positionAt(gameTick, out = { x: 0, y: 0 }) {
    const seconds = Math.max(0, Math.min(gameTick, this.lastTick) - this.game_tick) / this.#tickRate;
    out.x = this.position.x + this.velocity.x * seconds;
    out.y = this.position.y + this.velocity.y * seconds;
    if ("z" in this.position) out.z = this.position.z + this.velocity.z * seconds;
    return out;
  }
}

const STILL = { start: 0, duration: 0 };

/** The share of a glide that is still to go, from 1 down to 0. */
function remaining({ start, duration }, now) {
  return now >= start + duration ? 0 : now <= start ? 1 : 1 - (now - start) / duration;
}

/** A layer as the engine will have it after so many seconds of game time. */
export function advance(animation, seconds) {
  let { start, end, playing } = animation;
  const { fps, speed, mode, blend_in } = animation;
  // A finished clip goes on blending in, but a paused one does not.
  if (!playing && !(mode === "once" && animation.frame === end)) return { ...animation };
  const span = Math.abs(end - start);
  let played = Math.abs(animation.frame - start) + seconds * fps * Math.max(0, speed);
  if (played > span + ROUNDING_NOISE) {
    if (mode === "once") {
      playing = false;
    } else if (span > 0) {
      const laps = Math.ceil((played - ROUNDING_NOISE) / span) - 1;
      played -= laps * span;
      if (mode === "ping_pong" && laps % 2 === 1) [start, end] = [end, start];
    }
  }
  const frame = start + Math.sign(end - start) * Math.min(played, span);
  const weight = blend_in > 0 ? Math.min(1, animation.weight + (seconds * fps) / blend_in) : 1;
  return { ...animation, frame, start, end, weight, playing };
}

/** The remote tasks that the game has been handed, so that it gets each open one once and hears when one is gone. */
class OpenTasks {
  /** By request: `{event, answer}`. Null before the first list, which only a game's token gets. */
  #held = null;

  /** Takes a frame's events and its list of open tasks, if it has one. Gives the events that the game still lacks. */
  update(events, listed, missed, stamp) {
    if (listed) this.#held ??= new Map();
    if (!this.#held) return [];
    for (const event of events) {
      if (event.type === "task_requested") this.#held.set(event.request, { event });
      else if (event.type === "task_cancelled") this.#held.delete(event.request);
    }
    if (!listed) return [];
    const ended = this.keepOnly(listed, stamp);
    const unheard = listed.filter(({ request }) => !this.#held.has(request));
    for (const event of unheard) this.#held.set(event.request, { event });
    // If no event was lost, a task that ended without one was answered.
    return missed ? [...ended, ...unheard] : unheard;
  }

  /** Forgets all other tasks, and gives a cancellation for each of them that the game has not answered. */
  keepOnly(listed, stamp) {
    const open = new Set(listed.map(({ request }) => request));
    const ended = this.unanswered().filter(({ request }) => !open.has(request));
    for (const request of this.#held?.keys() ?? []) {
      if (!open.has(request)) this.#held.delete(request);
    }
    return ended.map(({ agent, request }) => ({ ...stamp, type: "task_cancelled", agent, request }));
  }

  noteAnswers(commands) {
    for (const command of commands) {
      const task = command?.op === "complete_task" && this.#held?.get(command.request);
      if (task) task.answer = JSON.stringify(command);
    }
  }

  answers() {
    return [...(this.#held?.values() ?? [])].filter(({ answer }) => answer).map(({ answer }) => JSON.parse(answer));
  }

  unanswered() {
    return [...(this.#held?.values() ?? [])].filter(({ answer }) => !answer).map(({ event }) => event);
  }
}

/**
 * One connection to one world. It emits `frame`, `event`, `enter`, `leave`, `missed`, `replaced`, `level`, `status`
 * and `error`.
 *
 *     const feed = new Feed({ url: "http://localhost:8080", world: "demo" });
 *     feed.on("event", (event) => console.log(event));
 *     await feed.connect();
 */
export class Feed {
  /** The agents in view, by id. */
  agents = new Map();
  /** The projectiles in the air that it has heard of, by id. */
  projectiles = new Map();
  /** With the `level` option: the level as REST gives it, once it has been read. */
  level = null;
  /** "connecting", "open", "reconnecting" or "closed". */
  status = "closed";
  /** Differs between two worlds that had the same name. */
  instance = null;
  tick = 0;
  gameTick = 0;
  tickRate = 0;
  paused = false;
  /** Payload bytes received, over all connections. */
  bytes = 0;

  #options;
  #listeners = new Map();
  #socket = null;
  #attempt = null;
  #firstFrame = null;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer;
  #requests = new Map();
  #tasks = new OpenTasks();
  #lastRequest = 0;
  #lastNumber = 0;
  #parts = [];
  #sorted = null;
  #glide = STILL;
  #lastGap = 0;
  #fromGameTick = 0;
  #levelIsStale = false;
  #levelIsComing = false;

  /**
   * @param {object} options
   * @param {string} options.world
   * @param {string} [options.url] the server; in a browser it defaults to the page's own
   * @param {string} [options.token]
   * @param {string | (() => Promise<string>)} [options.ticket] a function is asked before every connection
   * @param {"protobuf" | "json"} [options.format]
   * @param {number} [options.rate] frames a second; every tick by default
   * @param {{radius: number, x?: number, y?: number, follow?: number}} [options.view] the whole world by default
   * @param {number} [options.after] the last event seen
   * @param {boolean} [options.level] keeps `level` up to date; a ticket does not allow it
   * @param {typeof WebSocket} [options.WebSocket] for runtimes that have none
   */
  constructor(options) {
    this.#options = { ...options };
    this.#options.url ??= globalThis.location?.origin;
    this.#options.format ??= "protobuf";
    this.#options.WebSocket ??= globalThis.WebSocket;
    if (!this.#options.WebSocket) {
      throw new Error("no WebSocket here: use Node 22, node --experimental-websocket, or the WebSocket option");
    }
  }

  /** Adds a listener, and returns a function that removes it. */
  on(type, listener) {
    if (!this.#listeners.has(type)) {
      this.#listeners.set(type, new Set());
      if (type === "event") this.#emitWaitingTasks();
    }
    this.#listeners.get(type).add(listener);
    return () => this.#listeners.get(type).delete(listener);
  }

  /** Resolves on the first frame, or rejects if that never comes. From then on the feed reconnects by itself. */
  connect() {
    this.close();
    return new Promise((resolve, reject) => {
      this.#firstFrame = { resolve, reject };
      this.#setStatus("connecting");
      this.#open();
    });
  }

  close(reason = "the feed was closed") {
    this.#hangUp(reason);
    this.#firstFrame?.reject(new Error(reason));
    this.#firstFrame = null;
    this.#setStatus("closed", reason);
  }

  /** Applies commands between two ticks. Resolves to `{tick, results}`, with one result a command. */
  async send(commands, { idempotencyKey } = {}) {
    if (Array.isArray(commands)) this.#tasks.noteAnswers(commands);
    return this.#request({ type: "commands", commands, idempotency_key: idempotencyKey });
  }

  /** Watches `{x, y, radius}`, `{follow, radius}` or, with `{}`, the whole world. It outlasts a reconnection. */
  async setView(view = {}) {
    if (this.#socket?.readyState === 1) await this.#request({ type: "view", ...view });
    const { rate = this.#options.rate, ...area } = view;
    Object.assign(this.#options, { rate, view: area });
    // A handshake that is under way still asks for the old view.
    if (this.#socket?.readyState === 0) this.#open();
  }

  /** Resolves to `{tick, server_time, round_trip}`, with times in seconds. */
  async ping() {
    const sent = performance.now();
    const { tick, server_time } = await this.#request({ type: "ping" });
    return { tick, server_time, round_trip: (performance.now() - sent) / 1000 };
  }

  /** Resolves to the level as it is now. A ticket does not allow it. */
  async readLevel() {
    const { token } = this.#options;
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const reply = await fetch(this.#route("level").replace(/^ws/, "http"), { headers });
    const body = await reply.json();
    if (!reply.ok) throw Object.assign(new Error(body.detail), { status: reply.status });
    return body;
  }

  /** The game tick to draw at a `performance.now()` time. It keeps step with `Agent.positionAt`. */
  gameTickAt(now) {
    return this.gameTick + (this.#fromGameTick - this.gameTick) * remaining(this.#glide, now);
  }

  async #open() {
    this.#hangUp("the connection was replaced");
    const attempt = Symbol();
    this.#attempt = attempt;
    try {
      const { ticket, token, WebSocket } = this.#options;
      const pass = typeof ticket === "function" ? await ticket() : ticket;
      if (this.#attempt !== attempt) return;
      const socket = new WebSocket(this.#address(pass), token ? ["throng.v1", `bearer.${token}`] : []);
      const reader = new FrameReader();
      socket.binaryType = "arraybuffer";
      socket.onmessage = ({ data }) => this.#attempt === attempt && this.#receive(data, reader);
      socket.onclose = ({ code, reason }) => this.#attempt === attempt && this.#lost(reason, code);
      socket.onerror = () => this.#attempt === attempt && this.#lost();
      this.#socket = socket;
    } catch (error) {
      if (this.#attempt === attempt) this.#lost(error.message);
    }
  }

  #address(ticket) {
    const { format, rate, after, view } = this.#options;
    const query = Object.entries({ format, rate, after, ticket, ...view }).filter(([, value]) => value != null);
    return this.#route(`feed?${new URLSearchParams(query)}`).replace(/^http/, "ws");
  }

  #route(rest) {
    const { url, world } = this.#options;
    return `${String(url).replace(/\/$/, "")}/api/v1/worlds/${encodeURIComponent(world)}/${rest}`;
  }

  #hangUp(reason) {
    clearTimeout(this.#retryTimer);
    this.#attempt = null;
    this.#socket?.close();
    this.#socket = null;
    this.#lastNumber = 0;
    this.#parts = [];
    for (const { reject } of this.#requests.values()) reject(new Error(reason));
    this.#requests.clear();
  }

  #lost(reason, code) {
    if (this.#firstFrame) {
      const { url, world } = this.#options;
      this.close(reason || `could not watch '${world}' at ${url}: check the address, the world and the token`);
    } else if (code === WORLD_DELETED) {
      this.close(reason);
    } else {
      const cause = reason || "the connection was lost";
      this.#hangUp(cause);
      this.#retryTimer = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random() / 2));
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
      this.#setStatus("reconnecting", cause);
    }
  }

  #request(message) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== 1) throw new Error("the feed is not connected");
      const id = ++this.#lastRequest;
      // The id goes first, where the server finds it even in a message that is too large to read.
      this.#socket.send(JSON.stringify({ id, ...message }));
      this.#requests.set(id, { resolve, reject, results: [] });
    });
  }

  #receive(data, reader) {
    const isText = typeof data === "string";
    this.bytes += isText ? UTF8_OUT.encode(data).length : data.byteLength;
    const message = isText ? JSON.parse(data) : reader.read(new Uint8Array(data));
    // Frames are differences, so none can be applied after a gap.
    if (message.number !== ++this.#lastNumber) {
      this.#lost(`message ${this.#lastNumber} of the feed was lost`);
    } else if (message.type === "hello") {
      this.#greet(message);
    } else if (message.type === "frame") {
      this.#parts.push(message);
      if (message.last) this.#applyFrame(this.#parts.splice(0));
    } else {
      this.#answer(message);
    }
  }

  #greet({ tick_rate, instance }) {
    const isReplaced = this.instance !== null && this.instance !== instance;
    Object.assign(this, { tickRate: tick_rate, instance });
    if (!isReplaced) return;
    // The old world's event numbers would skip this one's first events.
    this.#options.after = 0;
    this.#open();
    this.projectiles.clear();
    for (const event of this.#tasks.keepOnly([], { seq: 0, tick: this.tick })) this.#emit("event", event);
    this.#emit("replaced");
  }

  #answer(message) {
    const request = this.#requests.get(message.id);
    if (message.last !== false) this.#requests.delete(message.id);
    if (message.type === "error") {
      const error = Object.assign(new Error(message.message), { status: message.status, errors: message.errors });
      if (request) request.reject(error);
      else this.#emit("error", error);
    } else if (request && message.type === "result") {
      for (const result of message.results) joinResult(request.results, result);
      if (message.last) request.resolve({ tick: message.tick, results: request.results });
    } else {
      request?.resolve(message);
    }
  }

  /** Applies all parts before any listener runs, so that none sees half a frame. */
  #applyFrame(parts) {
    const { reset } = parts[0];
    const { tick, game_tick, paused, next } = parts.at(-1);
    const followed = this.agents.get(this.#options.view?.follow);
    const entered = [];
    const left = reset ? [...this.agents.values()] : [];
    if (reset) this.agents.clear();
    this.#startGlide(reset ? 0 : tick - this.tick, reset ? game_tick : undefined);
    Object.assign(this, { tick, gameTick: game_tick, paused });
    this.#options.after = next;
    for (const part of parts) this.#applyPart(part, entered, left);
    if (entered.length > 0 || left.length > 0) this.#sorted = null;

    const events = parts.flatMap((part) => part.events);
    this.#trackProjectiles(events);
    if (followed && !this.agents.has(followed.id)) this.#stayAt(followed, reset);
    this.#retryMs = FIRST_RETRY_MS;
    this.#firstFrame?.resolve(this);
    this.#firstFrame = null;
    this.#setStatus("open");
    const missed = parts.some((part) => part.missed);
    if (this.#options.level && (reset || missed || events.some(({ type }) => type === "level_changed"))) {
      this.#refreshLevel();
    }
    if (missed) this.#emit("missed");
    for (const agent of left) this.#emit("leave", agent);
    for (const agent of entered) this.#emit("enter", agent);
    const listed = parts[0].open_tasks && parts.flatMap((part) => part.open_tasks);
    for (const event of this.#tasks.update(events, listed, missed, { seq: next, tick })) events.push(event);
    if (listed && (reset || missed)) this.#resendAnswers();
    for (const event of events) this.#emit("event", event);
    this.#emit("frame", { tick, reset, entered, left, events });
  }

  /** Their tasks are still open, so they were lost. If one fails again, the next connection sends it. */
  #resendAnswers() {
    for (const answer of this.#tasks.answers()) this.send([answer]).catch(() => {});
  }

  /** A game may add its listeners after `connect()`, whose frame has brought the open tasks. */
  #emitWaitingTasks() {
    const waiting = this.#tasks.unanswered();
    queueMicrotask(() => {
      for (const event of waiting) this.#emit("event", event);
    });
  }

  /** One read at a time, so that an older level never replaces a newer one. */
  async #refreshLevel() {
    this.#levelIsStale = true;
    if (this.#levelIsComing) return;
    this.#levelIsStale = false;
    this.#levelIsComing = true;
    const level = await this.readLevel().catch((error) => this.#emit("error", error));
    this.#levelIsComing = false;
    if (this.status === "closed") return;
    if (this.#levelIsStale) this.#refreshLevel();
    if (!level) return;
    this.level = level;
    this.#emit("level", level);
  }

  /** One whose end was missed, as after a change of view, goes once it has flown its range. */
  #trackProjectiles(events) {
    for (const event of events) {
      if (event.type === "projectile_fired")
        this.projectiles.set(event.projectile, new Projectile(event, this.tickRate));
      else if (event.type === "projectile_ended") this.projectiles.delete(event.projectile);
    }
    for (const { id, lastTick } of this.projectiles.values()) {
      if (lastTick < this.gameTick) this.projectiles.delete(id);
    }
  }

  /** Glides last as long as the longer of the last two gaps, so that uneven frames do not make agents stutter. */
  #startGlide(ticks, fromGameTick) {
    const start = performance.now();
    const gap = Math.max(1, ticks);
    const duration = Math.min(LONGEST_GLIDE_MS, (1000 * Math.max(gap, this.#lastGap)) / this.tickRate);
    this.#fromGameTick = fromGameTick ?? this.gameTickAt(start);
    this.#glide = { start, duration };
    this.#lastGap = gap;
  }

  #applyPart(part, entered, left) {
    this.#applyColumn(part.positions, 2, (agent, dx, dy) =>
      agent.moveTo(plus(agent.position.x, dx), plus(agent.position.y, dy), this.#glide),
    );
    this.#applyColumn(part.velocities, 2, ({ velocity }, dx, dy) => {
      velocity.x = plus(velocity.x, dx);
      velocity.y = plus(velocity.y, dy);
    });
    this.#applyColumn(part.facings, 1, (agent, turn) => {
      agent.facing = plus(agent.facing, turn);
    });
    this.#applyColumn(part.heights, 1, (agent, dz) =>
      agent.moveTo(agent.position.x, agent.position.y, this.#glide, plus(agent.position.z, dz)),
    );
    this.#applyColumn(part.climbs, 1, ({ velocity }, dz) => {
      velocity.z = plus(velocity.z, dz);
    });
    for (const fields of part.agents) {
      const held = this.agents.get(fields.id);
      if (held) {
        held.update(fields, this.gameTick, this.#glide);
      } else {
        entered.push(new Agent(fields, this.gameTick, this.tickRate));
        this.agents.set(fields.id, entered.at(-1));
      }
    }
    for (const id of part.gone) {
      left.push(this.agents.get(id));
      this.agents.delete(id);
    }
  }

  #applyColumn(column, width, apply) {
    if (!column) return;
    this.#sorted ??= [...this.agents.values()].sort((a, b) => a.id - b.id);
    const { gaps = [], mask = [], deltas } = column;
    let at = 0;
    const applyNext = (place) => {
      apply(this.#sorted[place], deltas[at], deltas[at + width - 1]);
      at += width;
    };
    for (let i = 0, place = -1; i < gaps.length; i++) {
      place += gaps[i] + 1;
      applyNext(place);
    }
    for (let place = 0; place < 8 * mask.length; place++) {
      if (mask[place >> 3] & (1 << (place & 7))) applyNext(place);
    }
  }

  /** The followed agent is gone. The server keeps the view in place, but a new connection has to be told where. */
  #stayAt(followed, reconnected) {
    const view = { ...followed.position, radius: this.#options.view.radius };
    if (reconnected && !this.#options.ticket) this.setView(view).catch((error) => this.#emit("error", error));
    else this.#options.view = view;
  }

  #setStatus(status, reason) {
    if (status === this.status) return;
    this.status = status;
    this.#emit("status", { status, reason });
  }

  #emit(type, detail) {
    for (const listener of this.#listeners.get(type) ?? []) listener(detail);
  }
}

const plus = (value, hundredths) => (Math.round(value * 100) + hundredths) / 100;

/** A result with `more` goes on in the next one. */
function joinResult(results, result) {
  const begun = results.at(-1)?.more ? results.pop() : {};
  for (const key of ["ids", "errors"]) {
    if (begun[key]) result[key] = begun[key].concat(result[key] ?? []);
  }
  results.push(result);
}

// The rest reads feed.proto.

const UTF8_IN = new TextDecoder("utf-8", { ignoreBOM: true });
const UTF8_OUT = new TextEncoder();

class Wire {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  varint() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Reads a length, and returns where the field that it begins will end. */
  fieldEnd() {
    const length = this.varint();
    return this.at + length;
  }

  skip(wireType) {
    if (wireType === 0) this.varint();
    else this.at = wireType === 2 ? this.fieldEnd() : this.at + (wireType === 1 ? 8 : 4);
  }
}

const uint = (wire) => wire.varint();
const bool = (wire) => wire.varint() !== 0;
const sint = (wire) => {
  const zigzag = wire.varint();
  return zigzag % 2 === 1 ? -(zigzag + 1) / 2 : zigzag / 2;
};
const double = (wire) => {
  wire.at += 8;
  return wire.view.getFloat64(wire.at - 8, true);
};
const raw = (wire) => {
  const length = wire.varint();
  wire.at += length;
  return wire.bytes.subarray(wire.at - length, wire.at);
};
const string = (wire) => UTF8_IN.decode(raw(wire));
const repeated =
  (read) =>
  (wire, items = []) => {
    items.push(read(wire));
    return items;
  };
const packed =
  (read) =>
  (wire, items = []) => {
    for (const end = wire.fieldEnd(); wire.at < end; ) items.push(read(wire));
    return items;
  };

/** A reader for a message whose fields are listed in the order of their numbers. */
function message(fields, defaults) {
  const keys = Object.keys(fields);
  return (wire, _earlier, end = wire.fieldEnd()) => {
    const read = { ...defaults };
    while (wire.at < end) {
      const tag = wire.varint();
      const key = keys[(tag >>> 3) - 1];
      if (key) read[key] = fields[key](wire, read[key]);
      else wire.skip(tag & 7);
    }
    return read;
  };
}

const MODES = ["once", "loop", "ping_pong"];
const NAMED = ["archetype", "team", "state", "task", "action"];
const COLUMN = message({ gaps: packed(uint), mask: raw, deltas: packed(sint) });
const MOTION = message(
  { x: sint, y: sint, vx: sint, vy: sint, facing: sint, z: sint, vz: sint },
  { x: 0, y: 0, vx: 0, vy: 0, facing: 0 },
);
const CLIP = message(
  { layer: uint, action: string, start: double, end: double, fps: double, speed: double, mode: uint, blend_in: double },
  { layer: 0, action: "", start: 0, end: 0, fps: 0, speed: 0, mode: 0, blend_in: 0 },
);
const ANIMATION = message(
  { clip: uint, frame: double, weight: double, playing: bool, playback: uint },
  { frame: 0, weight: 0, playing: false, playback: 0 },
);
const EFFECT = message({ effect: uint, remaining: double, stacks: uint }, { remaining: null });
const AGENT = message({
  id: uint,
  motion: MOTION,
  archetype: uint,
  team: uint,
  state: uint,
  task: uint,
  action: uint,
  radius: double,
  hp: double,
  max_hp: double,
  dead: bool,
  invulnerable: bool,
  flash: double,
  animations: message({ layers: repeated(ANIMATION) }),
  published: string,
  effects: message({ items: repeated(EFFECT) }),
  dormant: bool,
});
const EVENT = message(
  {
    seq: uint,
    tick: uint,
    type: uint,
    agent: uint,
    amount: double,
    hp: double,
    source: uint,
    request: uint,
    details: string,
  },
  { seq: 0, tick: 0, agent: 0 },
);
const FRAME = message(
  {
    tick: uint,
    game_tick: uint,
    paused: bool,
    reset: bool,
    last: bool,
    missed: bool,
    next: uint,
    clear_tables: bool,
    names: repeated(string),
    clips: repeated(CLIP),
    positions: COLUMN,
    velocities: COLUMN,
    facings: COLUMN,
    agents: repeated(AGENT),
    gone: packed(uint),
    events: repeated(EVENT),
    number: uint,
    heights: COLUMN,
    climbs: COLUMN,
    open_tasks: message({ items: repeated(EVENT) }),
  },
  { type: "frame", tick: 0, game_tick: 0, paused: false, reset: false, next: 0 },
);

/** Turns one connection's binary frames into the shape of JSON frames, plus their columns. */
class FrameReader {
  #names = [null];
  #clips = [null];

  read(bytes) {
    const wire = new Wire(bytes);
    const { names = [], clips = [], agents = [], gone = [], events = [], ...frame } = FRAME(wire, null, bytes.length);
    if (frame.clear_tables) {
      this.#names.length = 1;
      this.#clips.length = 1;
    }
    for (const name of names) this.#names.push(name);
    for (const clip of clips) this.#clips.push({ ...clip, mode: MODES[clip.mode] });
    if (frame.open_tasks) frame.open_tasks = (frame.open_tasks.items ?? []).map(this.#event, this);
    return { ...frame, gone, agents: agents.map(this.#agent, this), events: events.map(this.#event, this) };
  }

  #agent({ motion, ...agent }) {
    if (motion) {
      agent.position = { x: motion.x / 100, y: motion.y / 100 };
      agent.velocity = { x: motion.vx / 100, y: motion.vy / 100 };
      agent.facing = motion.facing / 100;
      if ("z" in motion) {
        agent.position.z = motion.z / 100;
        agent.velocity.z = motion.vz / 100;
      }
    }
    for (const key of NAMED) {
      if (key in agent) agent[key] = this.#names[agent[key]];
    }
    if (agent.published) agent.published = JSON.parse(agent.published);
    if (agent.effects) {
      agent.effects = (agent.effects.items ?? []).map((item) => ({ ...item, effect: this.#names[item.effect] }));
    }
    if (agent.animations) agent.animations = (agent.animations.layers ?? []).map(this.#layer, this);
    return agent;
  }

  /** Spelled out, because a layer that is merged from two spreads is many times slower to copy on every draw. */
  #layer({ clip, frame, weight, playing, playback }) {
    const { layer, action, start, end, fps, speed, mode, blend_in } = this.#clips[clip];
    return { layer, action, frame, start, end, fps, speed, mode, blend_in, weight, playing, playback };
  }

  #event({ details = "{}", ...event }) {
    if (event.source === 0) event.source = null;
    return { ...event, type: this.#names[event.type], ...JSON.parse(details) };
  }
}
