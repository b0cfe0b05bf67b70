// A tiny game server on Throng: one player, three bandits and a dice roll. docs/connect-your-game.md explains it.
import { readFile } from "node:fs/promises";
import { Feed } from "../../src/main/resources/static/client/throng.js";

const url = process.env.THRONG_URL ?? "http://localhost:8080";
const token = process.env.THRONG_TOKEN;
const world = `skirmish-${Date.now()}`;

async function api(method, path, body, type = "application/json") {
  const headers = { "Content-Type": type, ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(`${url}/api/v1${path}`, { method, headers, body });
  if (!reply.ok) throw new Error(`${method} ${path}: ${(await reply.json()).detail}`);
}

const feed = new Feed({ url, world, token });

// 1. Define the agents and make a world.
for (const name of ["hero", "bandit"]) {
  const yaml = await readFile(new URL(`${name}.yaml`, import.meta.url), "utf8");
  await api("PUT", `/archetypes/${name}`, yaml, "application/yaml");
}
await api("POST", "/worlds", JSON.stringify({ name: world, durable: false }));

// 2. Connect, and spawn.
await feed.connect();
const { results } = await feed.send([
  { op: "spawn", archetype: "hero", position: { x: 0, y: 0 } },
  { op: "spawn", archetype: "bandit", count: 3, position: { x: 6, y: 0 }, spread: 1 },
]);
const [hero] = results[0].ids;
const bandits = new Set(results[1].ids);
const send = (...commands) => feed.send(commands).catch((error) => console.error(error.message));

// 3. Send the player in: it strolls in a circle, and swings once a second.
const walking = setInterval(() => {
  const angle = performance.now() / 2000;
  send({ op: "update", agent: hero, position: { x: Math.cos(angle), y: Math.sin(angle) } });
}, 1000 / feed.tickRate);
const swinging = setInterval(() => {
  const center = feed.agents.get(hero).position;
  send({ op: "area_damage", amount: 10, center, radius: 4, team: "bandits", source: hero });
}, 1000);

// 4. Take attacks out, and answer the tree's questions.
feed.on("event", (event) => {
  if (event.type === "task_requested" && event.task === "roll_damage") {
    const damage = 1 + Math.floor(Math.random() * event.args.sides);
    console.log(`bandit ${event.agent} rolls ${damage}`);
    send({ op: "complete_task", request: event.request, status: "success", blackboard: { damage } });
  } else if (event.type === "damaged" && event.agent === hero) {
    console.log(`bandit ${event.source} hits the hero for ${event.amount}, leaving ${event.hp}`);
  } else if (event.type === "died" && event.agent === hero) {
    send({ op: "update", agent: hero, hp: 100 });
  } else if (event.type === "despawned" && bandits.delete(event.agent) && bandits.size === 0) {
    console.log("the hero wins");
    finish();
  }
});

process.once("SIGINT", finish);

async function finish() {
  clearInterval(walking);
  clearInterval(swinging);
  await feed.send([{ op: "despawn", agent: hero }]);
  feed.close();
  await api("DELETE", `/worlds/${world}`);
}
