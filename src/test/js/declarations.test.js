// tsc reads throng.d.ts in place of throng.js, so this holds the two to the same members.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as client from "../../main/resources/static/client/throng.js";

const read = (path) => readFileSync(new URL(`../../main/${path}`, import.meta.url), "utf8");
const declarations = read("resources/static/client/throng.d.ts");
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
const declaredIn = (name) =>
  found(declarations.match(new RegExp(`^export \\w+ ${name} {$.*?^}`, "ms"))[0], /^ {2}(?:readonly )?(\w+)[:(<]/gm);
const PRIVATE = ["constructor", "moveTo", "update"];
const withoutPrivate = (names) => names.filter((name) => !PRIVATE.includes(name)).sort();

test("every export is declared", () => {
  assert.deepEqual(found(declarations, /^export (?:class|function|const) (\w+)/gm), Object.keys(client).sort());
});

for (const made of [new client.Feed({ world: "any" }), new client.Agent({}), new client.Projectile({})]) {
  test(`every member of ${made.constructor.name} is declared`, () => {
    const members = [...Object.keys(made), ...Object.getOwnPropertyNames(made.constructor.prototype)];
    assert.deepEqual(withoutPrivate(declaredIn(made.constructor.name)), withoutPrivate(members));
  });
}

test("every listener is declared", () => {
  assert.deepEqual(declaredIn("Listeners"), found(read("resources/static/client/throng.js"), /#emit\("(\w+)"/g));
});
