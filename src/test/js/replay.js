// Plays a recording made by FramePropertyTest through throng.js, and compares it with the engine on every tick.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Feed } from "../../main/resources/static/client/throng.js";

function replaying() {
  let socket;
  class Recorded {
    constructor() {
      socket = this;
    }
  }
  const feed = new Feed({ url: "http://localhost", world: "recorded", WebSocket: Recorded });
  const events = [];
  feed.on("event", (event) => events.push(event));
  feed.connect();
  return { feed, events, receive: (data) => socket.onmessage({ data }) };
}

function assertLayers(derived, engine, where) {
  assert.equal(derived.length, engine.length, where);
  engine.forEach(({ frame, weight, ...rest }, i) => {
    assert.deepEqual({ ...derived[i], frame, weight }, { ...rest, frame, weight }, where);
    assert.ok(Math.abs(derived[i].frame - frame) < 1e-6, `${where}: frame ${derived[i].frame}, not ${frame}`);
    assert.ok(Math.abs(derived[i].weight - weight) < 1e-6, `${where}: weight ${derived[i].weight}, not ${weight}`);
  });
}

const json = replaying();
const protobuf = replaying();
const [hello, ...frames] = readFileSync(process.argv[2], "utf8").trim().split("\n");
json.receive(hello);
protobuf.receive(hello);

for (const line of frames) {
  const { texts, binaries, truth } = JSON.parse(line);
  for (const text of texts) json.receive(text);
  for (const base64 of binaries) protobuf.receive(Uint8Array.from(Buffer.from(base64, "base64")).buffer);

  assert.deepEqual(protobuf.feed.agents, json.feed.agents);
  assert.deepEqual(protobuf.events.splice(0), json.events.splice(0));
  assert.equal(json.feed.agents.size, truth.length);
  for (const { id, position, hp, action, animations, effects = [] } of truth) {
    const agent = protobuf.feed.agents.get(id);
    const where = `agent ${id} on tick ${json.feed.tick}`;
    const drawn = agent.positionAt(Number.POSITIVE_INFINITY);
    assert.ok(Math.hypot(drawn.x - position.x, drawn.y - position.y, (drawn.z ?? 0) - (position.z ?? 0)) < 0.01, where);
    assert.equal("z" in drawn, "z" in position, where);
    assert.deepEqual([agent.hp, agent.action], [hp, action], where);
    const inTicks = (list) => list.map((each) => ({ ...each, remaining: each.remaining?.toFixed(6) }));
    assert.deepEqual(inTicks(agent.effectsAt(protobuf.feed.gameTick)), inTicks(effects), where);
    assertLayers(agent.animationsAt(protobuf.feed.gameTick), animations, where);
  }
}
console.log(`${frames.length} frames agree`);
