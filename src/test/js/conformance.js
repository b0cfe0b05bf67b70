// Works throng.js for ConformanceIT. Driver.java describes the protocol.
import { createInterface } from "node:readline";
import { Feed } from "../../main/resources/static/client/throng.js";

let feed;
let events = [];
let missed = false;

const requests = {
  async connect({ url, world, token }) {
    feed?.close();
    feed = new Feed({ url, world, token });
    feed.on("event", (event) => events.push(event));
    feed.on("missed", () => {
      missed = true;
    });
    await feed.connect();
  },

  view: ({ view }) => feed.setView(view),

  send: ({ commands }) => feed.send(commands),

  async report({ tick }) {
    while (feed.tick < tick) await new Promise((resolve) => setTimeout(resolve, 5));
    const agents = [...feed.agents.values()].map((agent) => ({
      ...agent,
      animations: agent.animationsAt(feed.gameTick),
      effects: agent.effectsAt(feed.gameTick),
    }));
    const projectiles = [...feed.projectiles.values()].map((projectile) => ({
      projectile: projectile.id,
      position: projectile.positionAt(feed.gameTick),
    }));
    const report = { agents, projectiles, events, missed };
    events = [];
    return report;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = await requests[request.do](request).catch((error) => ({ error: error.message }));
  console.log(`reply ${JSON.stringify(reply ?? {})}`);
}
feed?.close();
