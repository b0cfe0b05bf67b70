// `tsc` checks that throng.d.ts takes a game's code and refuses its slips. This never runs.
import { type Animation, advance, Feed, type Vec } from "../../main/resources/static/client/throng.js";

declare function draw(at: Vec, layers?: Animation[]): void;

const feed = await new Feed({ world: "demo", view: { follow: 1, radius: 40 }, level: true, WebSocket }).connect();
feed.on("event", (event) => {
  if (event.type === "damaged") event.amount satisfies number;
  if (event.type === "projectile_ended") draw(event.position);
  // @ts-expect-error: only some events have an amount
  event.amount;
});
feed.on("level", (level) => level.obstacles.filter((obstacle) => obstacle.enabled));

const now = performance.now();
const gameTick = feed.gameTickAt(now);
for (const agent of feed.agents.values()) {
  draw(agent.positionAt(now, { x: 0, y: 0 }), agent.animationsAt(gameTick));
  advance(agent.animations[0], 0.5).frame satisfies number;
  // @ts-expect-error: an effect may last for ever
  agent.effectsAt(gameTick)[0].remaining satisfies number;
  // @ts-expect-error: only a command changes an agent
  agent.hp = 0;
}
for (const projectile of feed.projectiles.values()) draw(projectile.positionAt(gameTick));

const [result] = (await feed.send([{ op: "spawn", archetype: "grunt" }], { idempotencyKey: "k" })).results;
if (!result.ok) result.error satisfies string;

await feed.setView({});
await feed.setView({ x: 0, y: 0, radius: 5, rate: 10 });
// @ts-expect-error: a view round a point needs a radius
await feed.setView({ x: 0, y: 0 });
// @ts-expect-error: no such listener
feed.on("entered", () => {});
