import { html, nothing } from "lit";
import { api, worldPath } from "../lib/api.js";
import { nameField, openDialog } from "../lib/dialog.js";
import { count } from "../lib/format.js";
import { button } from "../lib/widgets.js";
import { lockOf } from "../state/locks.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";

async function createAndOpen(document, headers, agent = null) {
  const { name } = await api.post("/worlds", document, { headers });
  await server.refresh();
  route.go({ world: name, agent, tick: null, edit: null });
}

/** A check that the world of this name is still the one that it is now. It resolves to false if there is none. */
function watchInstance(name) {
  const listed = () => server.worlds.find((world) => world.name === name)?.instance;
  const instance = listed();
  return async () => {
    await server.refresh();
    if (instance && listed() && listed() !== instance) throw new Error(`the world ${name} was deleted and made again`);
    return listed() !== undefined;
  };
}

/** A world's level without the spawns of its tiles, since a new world starts empty. */
async function levelOf(world) {
  const level = await api.get(`${worldPath(world)}/level?source=true`);
  for (const tile of Object.values(level.tiles?.legend ?? {})) if (tile.spawn) tile.spawn = undefined;
  return level;
}

export const newWorldButton = () =>
  button("Create a world", () => askToCreateWorld(), { kind: "primary", disabled: lockOf("game") });

/** With a `level`, it offers to reuse it. */
export function askToCreateWorld(level) {
  const reuse = html`
    <label class="check"><input name="reuse" type="checkbox">Use the level of ${route.world}</label>`;
  openDialog({
    title: "New world",
    action: "Create",
    body: html`
      ${nameField()}
      <div class="pair">
        <label>Seed<input name="seed" type="number" value="1" required></label>
        <label>Ticks a second<input name="tick_rate" type="number" value="30" min="1" max="240" required></label>
      </div>
      <label class="check"><input name="durable" type="checkbox" checked>Durable: kept, and can be rewound</label>
      ${level?.bounds || level?.corners.length > 0 ? reuse : nothing}`,
    submit: async ({ reuse, durable, ...fields }, headers) =>
      createAndOpen({ ...fields, durable: Boolean(durable), ...(reuse && (await levelOf(route.world))) }, headers),
  });
}

export function askToBranch(world, tick) {
  const checkWorld = watchInstance(world);
  openDialog({
    title: `Branch from tick ${count(tick)}`,
    action: "Branch",
    body: html`
      <p>The copy starts frozen, and you can change it and run it on.</p>
      ${nameField(`${world}-${tick}`.slice(-64))}`,
    submit: async ({ name }, headers) => {
      await checkWorld();
      await createAndOpen({ name, from: { world, tick } }, headers, route.agent);
    },
  });
}

export function askToDeleteWorld(name) {
  const checkWorld = watchInstance(name);
  openDialog({
    title: `Delete ${name}?`,
    action: "Delete",
    danger: true,
    body: html`<p>Its agents and its history go with it, and cannot be brought back.</p>`,
    submit: async () => {
      if (await checkWorld()) await api.delete(worldPath(name));
      await server.refresh();
      route.amend({ world: null, agent: null, tick: null });
    },
  });
}
