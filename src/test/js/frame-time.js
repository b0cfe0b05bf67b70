// Times throng.js on a recording made by ClientFrameTimes: a hello, then a line of parts for each frame.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Feed } from "../../main/resources/static/client/throng.js";

const [hello, ...lines] = readFileSync(process.argv[2], "utf8").trim().split("\n");
const frames = lines.map((line) => line.split(" ").map((part) => Uint8Array.from(Buffer.from(part, "base64")).buffer));

/** What a game asks of the client to draw once. */
function draw(feed, now) {
  const gameTick = feed.gameTickAt(now);
  const at = { x: 0, y: 0 };
  let sum = 0;
  for (const agent of feed.agents.values()) {
    sum += agent.positionAt(now, at).x + agent.facing;
    for (const layer of agent.animationsAt(gameTick)) sum += layer.frame;
    for (const effect of agent.effectsAt(gameTick)) sum += effect.stacks;
  }
  return sum;
}

function play() {
  let socket;
  class Recorded {
    constructor() {
      socket = this;
    }
  }
  const feed = new Feed({ url: "http://localhost", world: "recorded", WebSocket: Recorded });
  feed.connect();
  // The first frame brings every agent whole, and is not timed.
  const [first, ...later] = frames;
  for (const data of [hello, ...first]) socket.onmessage({ data });
  let [applying, drawing] = [0, 0];
  for (const parts of later) {
    const start = performance.now();
    for (const data of parts) socket.onmessage({ data });
    const applied = performance.now();
    assert.ok(draw(feed, applied), "nothing was drawn");
    applying += applied - start;
    drawing += performance.now() - applied;
  }
  const mean = (total) => (total / later.length).toFixed(3);
  return `JavaScript: ${feed.agents.size} agents, ${mean(applying)} ms to apply a frame, ${mean(drawing)} ms to draw`;
}

// Warms the JIT up.
for (const warm = performance.now() + 3000; performance.now() < warm; ) play();
console.log(play());
