// throng.js against the server at THRONG_URL, with the token THRONG_TOKEN. JavaScriptClientTest runs it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { Feed } from "../../main/resources/static/client/throng.js";

const { THRONG_URL: url, THRONG_TOKEN: token } = process.env;
let worlds = 0;

async function api(method, path, body) {
  const headers = { Authorization: `Bearer ${token}` };
  const reply = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await reply.text();
  assert.ok(reply.ok, text);
  return text && JSON.parse(text);
}

async function newWorld(t) {
  const name = `js-${++worlds}`;
  await api("PUT", "/archetypes/js-puppet", {});
  await api("POST", "/worlds", { name, clock: "manual", tick_rate: 10, durable: false });
  const call = (method, path, body) => api(method, `/worlds/${name}${path}`, body);
  t.after(() => call("DELETE", "").catch(() => {}));
  return {
    call,
    spawn: (more) => call("POST", "/agents", { archetype: "js-puppet", ...more }),
    watch(options) {
      const feed = new Feed({ url, world: name, token, ...options });
      t.after(() => feed.close());
      return feed.connect();
    },
  };
}

/** A relay to the server whose connections can be cut, and kept down. */
async function relay(t) {
  const sockets = [];
  const line = { up: true };
  const server = createServer((client) => {
    if (!line.up) return client.destroy();
    const upstream = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [client, upstream]) sockets.push(socket.on("error", () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  line.url = `http://127.0.0.1:${server.address().port}`;
  line.cut = () => {
    line.up = false;
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  t.after(() => {
    line.cut();
    server.close();
  });
  return line;
}

function until(feed, condition) {
  return new Promise((resolve) => {
    const check = () => condition() && resolve();
    feed.on("frame", check);
    feed.on("status", check);
    check();
  });
}

for (const format of ["json", "protobuf"]) {
  test(`in ${format} a listener added after connect gets the open tasks, and hears of their end with the world`, async (t) => {
    const world = await newWorld(t);
    await api("PUT", "/archetypes/js-asker", { tree: { remote_condition: { task: "is_lit" } } });
    await world.spawn({ archetype: "js-asker", count: 2 });
    const { name } = await world.call("POST", "/step", { ticks: 1 });
    const line = await relay(t);
    const feed = await world.watch({ format, url: line.url });
    await feed.ping();
    const heard = [];
    feed.on("event", ({ type, request }) => heard.push(`${type} ${request}`));
    const whileAway = async (action) => {
      line.cut();
      await until(feed, () => feed.status === "reconnecting");
      await action();
      line.up = true;
      await until(feed, () => feed.status === "open");
    };

    await whileAway(() =>
      world.call("POST", "/commands", { commands: [{ op: "complete_task", request: 1, status: "success" }] }),
    );
    assert.deepEqual(heard.splice(0), ["task_requested 1", "task_requested 2"]);
    await whileAway(async () => {
      await world.call("DELETE", "");
      await api("POST", "/worlds", { name, durable: false });
    });
    assert.deepEqual(heard, ["task_cancelled 2"]);
  });
}

test("a view follows the projectiles whose flight crosses it, and no others", async (t) => {
  const world = await newWorld(t);
  const view = { x: 20, y: 2, radius: 3 };
  const feeds = await Promise.all(["json", "protobuf"].map((format) => world.watch({ format, view })));
  const shot = (y, velocity) => ({
    op: "shoot",
    position: { x: 0, y },
    velocity: { x: velocity, y: 0 },
    kind: "arrow",
  });
  await world.spawn({ position: { x: 10, y: 0 } });
  await world.call("POST", "/commands", { commands: [shot(0, 10), shot(0, -10), shot(6, 10), shot(4, 10)] });
  await world.call("POST", "/step", { ticks: 5 });
  const { projectiles, game_tick } = await world.call("GET", "/projectiles");
  assert.equal(projectiles.length, 4);
  for (const feed of feeds) {
    await until(feed, () => feed.tick === 5);
    assert.deepEqual([...feed.projectiles.keys()], [1, 4]);
    assert.deepEqual(feed.projectiles.get(4).positionAt(game_tick), projectiles[3].position);
  }

  await world.call("POST", "/step", { ticks: 6 });

  for (const feed of feeds) {
    await until(feed, () => feed.tick === 11);
    assert.deepEqual([...feed.projectiles.keys()], [4], "the first hit an agent outside the view");
  }
});

test("both formats rebuild a crowd that takes many messages, and protobuf takes fewer bytes", async (t) => {
  const world = await newWorld(t);
  await api("PUT", "/archetypes/js-walker", { tree: "wander" });
  await world.spawn({ archetype: "js-walker", count: 2000, spread: 100, team: "équipe 赤" });
  await world.call("POST", "/step", { ticks: 5 });
  const feeds = await Promise.all([{ format: "json" }, { format: "protobuf" }, { rate: 2 }].map(world.watch));
  for (let tick = 6; tick <= 12; tick++) {
    await world.call("POST", "/step", { ticks: 1 });
    await Promise.all(feeds.slice(0, 2).map((feed) => until(feed, () => feed.tick === tick)));
  }
  await until(feeds[2], () => feeds[2].tick === 12);

  assert.deepEqual(feeds[0].agents, feeds[1].agents);
  assert.ok(feeds[1].bytes * 4 < feeds[0].bytes);
  for (const { id, team, position } of (await world.call("GET", "/agents?limit=2000")).agents) {
    const agent = feeds[2].agents.get(id);
    assert.equal(agent.team, team);
    assert.ok(Math.hypot(agent.position.x - position.x, agent.position.y - position.y) < 0.01);
  }
});

test("positions and the animation clock glide to each frame", async (t) => {
  const world = await newWorld(t);
  await world.spawn();
  const feed = await world.watch();
  const agent = feed.agents.get(1);
  const before = performance.now();
  await feed.send([{ op: "update", agent: 1, position: { x: 10, y: 0 } }]);
  await until(feed, () => agent.position.x === 10);
  const after = performance.now();

  const path = [];
  for (let now = before; now <= after + 110; now += 10) path.push(agent.positionAt(now).x);
  assert.deepEqual([path[0], path.at(-1)], [0, 10]);
  assert.ok(path.every((x, i) => i === 0 || (x >= path[i - 1] && x - path[i - 1] < 1.01)));

  await world.call("POST", "/step", { ticks: 1 });
  await until(feed, () => feed.tick === 1);
  assert.deepEqual([feed.gameTickAt(after), feed.gameTickAt(performance.now() + 100)], [0, 1]);
});

test("a split result is joined, and a refusal rejects with its faults", async (t) => {
  const world = await newWorld(t);
  const feed = await world.watch({ view: { x: 500, y: 0, radius: 1 } });
  const { results } = await feed.send([
    { op: "spawn", archetype: "js-puppet", count: 15000 },
    { op: "despawn", agent: 99999 },
  ]);
  assert.deepEqual(results[0], { ok: true, ids: Array.from({ length: 15000 }, (_, i) => i + 1) });
  assert.deepEqual([results.length, results[1].status], [2, 404]);

  await assert.rejects(feed.send([{ op: "spwan" }]), ({ status, errors }) => status === 400 && errors.length > 0);
  assert.equal((await feed.ping()).tick, 0);
});

test("a new view makes agents enter and leave", async (t) => {
  const world = await newWorld(t);
  await world.spawn();
  await world.spawn({ position: { x: 50, y: 0 } });
  const feed = await world.watch({ view: { follow: 1, radius: 5 } });
  const seen = [];
  for (const type of ["enter", "leave"]) feed.on(type, ({ id }) => seen.push(`${type} ${id}`));
  await feed.setView({ x: 50, y: 0, radius: 5 });
  await until(feed, () => feed.agents.has(2));
  assert.deepEqual(seen, ["leave 1", "enter 2"]);
});

test("after a lost connection it gets each event once, and its view outlives the followed agent", async (t) => {
  const world = await newWorld(t);
  const line = await relay(t);
  await world.spawn({ count: 2, position: { x: 30, y: 0 } });
  const feed = await world.watch({ url: line.url, view: { follow: 1, radius: 5 } });
  const events = [];
  feed.on("event", (event) => events.push(`${event.type} ${event.agent}`));
  await world.call("POST", "/agents/1/damage", { amount: 1 });
  await until(feed, () => events.length === 1);

  line.cut();
  await until(feed, () => feed.status === "reconnecting");
  await assert.rejects(feed.send([]), /not connected/);
  await world.call("POST", "/agents/1/heal", { amount: 1 });
  await world.call("DELETE", "/agents/1");
  line.up = true;

  await until(feed, () => feed.agents.has(2) && !feed.agents.has(1));
  assert.deepEqual(events, ["damaged 1", "healed 1", "despawned 1"]);
});

for (const format of ["json", "protobuf"]) {
  test(`in ${format} it keeps an agent's published variables`, async (t) => {
    const world = await newWorld(t);
    await api("PUT", "/archetypes/js-boss", { blackboard: { phase: 1, cry: "à moi" }, publish: ["phase", "cry"] });
    await world.spawn({ archetype: "js-boss" });
    await world.spawn();
    const feed = await world.watch({ format });
    await until(feed, () => feed.agents.size === 2);
    assert.deepEqual(feed.agents.get(2).published, {});

    await world.call("PATCH", "/agents/1", { hp: 5 });
    await until(feed, () => feed.agents.get(1).hp === 5);
    assert.deepEqual(feed.agents.get(1).published, { phase: 1, cry: "à moi" });
    await world.call("PATCH", "/agents/1", { hp: 4, blackboard: { phase: 2 } });
    await until(feed, () => feed.agents.get(1).hp === 4);
    assert.deepEqual(feed.agents.get(1).published, { phase: 2, cry: "à moi" });
  });

  test(`in ${format} it tells a world that was made again from one that it merely lost`, async (t) => {
    const world = await newWorld(t);
    const line = await relay(t);
    const feed = await world.watch({ url: line.url, format });
    const { name, instance } = await world.call("GET", "");
    assert.equal(feed.instance, instance);
    const replacements = [];
    feed.on("replaced", () => replacements.push(feed.instance));
    const whileAway = async (action) => {
      line.cut();
      await until(feed, () => feed.status === "reconnecting");
      const result = await action();
      line.up = true;
      await until(feed, () => feed.status === "open");
      return result;
    };

    await whileAway(() => world.spawn());
    const heard = [];
    feed.on("event", ({ seq }) => replacements.length > 0 && heard.push(seq));
    const remade = await whileAway(async () => {
      await world.call("DELETE", "");
      return api("POST", "/worlds", { name, durable: false, spawns: [{ archetype: "js-puppet", count: 3 }] });
    });
    assert.deepEqual(replacements, [remade.instance]);
    assert.deepEqual(heard, [1, 2, 3]);
  });

  test(`after a message is lost in ${format} it applies no more, and starts again with each event once`, async (t) => {
    let losses = 0;
    class Lossy extends WebSocket {
      set onmessage(receive) {
        this.addEventListener("message", (event) => losses-- > 0 || receive(event));
      }
    }
    const world = await newWorld(t);
    await world.spawn();
    const feed = await world.watch({ format, WebSocket: Lossy });
    const seen = [];
    feed.on("status", ({ status, reason }) => seen.push(reason ?? status));
    feed.on("event", ({ type }) => seen.push(type));

    losses = 1;
    await world.call("POST", "/agents/1/damage", { amount: 1 });
    await world.call("PATCH", "/agents/1", { position: { x: 3, y: 0 } });
    await until(feed, () => feed.agents.get(1).position.x === 3);
    assert.deepEqual(seen, ["message 3 of the feed was lost", "open", "damaged"]);
    assert.equal(feed.agents.get(1).hp, 99);
  });
}

test("a ticket is fetched for each connection", async (t) => {
  const world = await newWorld(t);
  const line = await relay(t);
  await world.spawn();
  let issued = 0;
  const ticket = async () => {
    issued++;
    return (await world.call("POST", "/tickets", { follow: 1, radius: 5 })).ticket;
  };
  const feed = await world.watch({ url: line.url, token: undefined, ticket });
  line.cut();
  line.up = true;
  await until(feed, () => issued === 2 && feed.status === "open");
  assert.deepEqual([...feed.agents.keys()], [1]);
});

test("it gives up on a wrong token and on a deleted world", async (t) => {
  const world = await newWorld(t);
  await assert.rejects(world.watch({ token: "wrong" }), /could not watch/);
  const feed = await world.watch();
  const ended = new Promise((resolve) => feed.on("status", resolve));
  await world.call("DELETE", "");
  assert.deepEqual(await ended, { status: "closed", reason: "the world was deleted" });
});

test("the level is kept up to date, also across a reconnection", async (t) => {
  const world = await newWorld(t);
  const line = await relay(t);
  const feed = await world.watch({ url: line.url, level: true });
  const revision = (wanted) =>
    new Promise((resolve) => feed.on("level", (level) => level.revision === wanted && resolve()));
  const points = [0, 1, 2].map((i) => ({ x: i, y: i * i }));
  const gate = (enabled) => ({ commands: [{ op: "set_obstacle", obstacle: "gate", points, enabled }] });

  await Promise.all([revision(2), feed.send(gate(true).commands), feed.send(gate(false).commands)]);
  assert.equal(feed.level.obstacles[0].enabled, false);

  line.cut();
  await world.call("PUT", "/level", { walls: [points] });
  line.up = true;
  await revision(3);
  assert.deepEqual(feed.level, await world.call("GET", "/level"));
  await assert.rejects(new Feed({ url, world: "nowhere", token }).readLevel(), { status: 404, message: /nowhere/ });
});
