import { Store } from "../lib/store.js";
import { notices } from "./notices.js";
import { Pilot } from "./pilot.js";
import { server } from "./server.js";

export const TOOLS = [
  { name: "Select", icon: "pointer" },
  { name: "Spawn", icon: "spawn" },
  { name: "Hit", icon: "hit" },
  { name: "Blast", icon: "blast" },
  { name: "Play", icon: "pad" },
];

/** The numbers that are typed in, and the tools that use each. */
export const NUMBERS = {
  count: { label: "Count", least: 1, whole: true, tools: ["Spawn"] },
  amount: { label: "Damage", least: 0, whole: false, tools: ["Hit", "Blast"] },
  radius: { label: "Radius", least: 0, whole: false, tools: ["Blast"] },
};

/** Room for each agent of a spawned group, in its own radii. */
const ELBOW_ROOM = 1.6;
const DOOR_REACH_PIXELS = 4;

/** What a click on the map does. */
export class Tools extends Store {
  chosen = "Select";
  archetype = "grunt";
  /** The archetype to play, once the user has chosen one. */
  puppet = null;
  count = 1;
  team = "";
  amount = 25;
  radius = 5;
  labels = true;
  /** What the fields hold. Each number above is the last that was valid. */
  typed = { count: String(this.count), amount: String(this.amount), radius: String(this.radius) };

  #session;
  /** A puppet that was in the world when Play was chosen. The player takes after it, to be of the world's scale. */
  #model;

  constructor(session) {
    super();
    this.#session = session;
    this.pilot = new Pilot(session);
  }

  get active() {
    return this.#session.canAct ? this.chosen : "Select";
  }

  get spawned() {
    return server.archetype(this.archetype) ?? server.archetypes.find(({ puppet }) => !puppet) ?? server.archetypes[0];
  }

  get puppets() {
    return server.archetypes.filter(({ puppet }) => puppet).map(({ name }) => name);
  }

  get played() {
    const { puppets } = this;
    return [this.puppet, this.#model?.archetype, "player"].find((name) => puppets.includes(name)) ?? puppets[0];
  }

  /** How far from the pointer the active tool acts. */
  get reach() {
    if (this.active === "Blast") return this.radius;
    const isGroup = this.active === "Spawn" && this.spawned && this.count > 1;
    return isGroup ? Math.max(0.5, this.spawned.radius) * ELBOW_ROOM * Math.sqrt(this.count) : 0;
  }

  /** What is wrong with the text of one of the `NUMBERS`, or "". */
  faultIn(name) {
    const { label, least, whole } = NUMBERS[name];
    const number = Number.parseFloat(this.typed[name]);
    if (number >= least && (!whole || Number.isInteger(number))) return "";
    return `${label} must be a ${whole ? "whole " : ""}number, ${least} or more.`;
  }

  type(name, text) {
    this.typed[name] = text;
    this.set(this.faultIn(name) ? {} : { [name]: Number(text) });
  }

  choose(name) {
    if (name !== "Select" && !this.#session.canAct) return;
    if (name === "Play") this.#model = this.#puppetInView();
    else this.pilot.leave();
    this.set({ chosen: name });
  }

  #puppetInView() {
    const puppets = new Set(this.puppets);
    return [...this.#session.scene.feed.agents.values()].find(({ archetype }) => puppets.has(archetype));
  }

  /** The obstacle that a click here would open or shut. */
  doorAt(position) {
    const { canAct, level, camera } = this.#session;
    return canAct ? level.obstacleAt(position, DOOR_REACH_PIXELS / camera.scale, camera.ceiling) : undefined;
  }

  /** Uses the active tool at a position, where there may be an agent. */
  use(position, agent) {
    const session = this.#session;
    const { active, amount, count, reach } = this;
    const door = agent ? undefined : this.doorAt(position);
    const faulty = Object.keys(NUMBERS).find((name) => NUMBERS[name].tools.includes(active) && this.faultIn(name));
    if (faulty) {
      notices.show(this.faultIn(faulty), "error");
    } else if (active === "Spawn" && this.spawned) {
      const team = this.team.trim() || undefined;
      session.command({ op: "spawn", archetype: this.spawned.name, count, position, spread: reach, team });
    } else if (active === "Hit") {
      if (agent) session.command({ op: "damage", agent: agent.id, amount });
    } else if (active === "Blast") {
      this.blast({ amount, center: position, radius: reach });
    } else if (active === "Play" && this.played && !this.pilot.isPlaying) {
      const team = this.#model?.archetype === this.played ? this.#model.team : undefined;
      this.pilot.enter(server.archetype(this.played), position, team);
    } else if (door) {
      session.command({ op: "set_obstacle", obstacle: door.name, enabled: !door.enabled });
    } else {
      session.selection.select(agent?.id ?? null);
    }
  }

  /** Area damage. It sends a `blast` event for the map to show, since the server tells only of those it hit. */
  async blast(area) {
    if (await this.#session.command({ op: "area_damage", ...area })) {
      this.dispatchEvent(new CustomEvent("blast", { detail: area }));
    }
  }
}
