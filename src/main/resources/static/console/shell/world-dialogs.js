import { html, nothing } from "lit";
import { api, worldPath } from "../lib/api.js";
import { nameField, openDialog } from "../lib/dialog.js";
import { count } from "../lib/format.js";
import { button } from "../lib/widgets.js";
import { route } from "../state/route.js";
import { server } from "../state/server.js";

async function createAndOpen(document) {
  const { name } = await api.post("/worlds", document);
  await server.refresh();
  route.openWorld(name);
}

/** A world's level without the spawns of its tiles, since a new world starts empty. */
async function levelOf(world) {
  const level = await api.get(`${worldPath(world)}/level?source=true`);
  for (const tile of Object.values(level.tiles?.legend ?? {})) if (tile.spawn) tile.spawn = undefined;
  return level;
}

export const newWorldButton = () =>
  button("Create a world", () => askToCreateWorld(), { kind: "primary", disabled: !server.allows("game") });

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
    submit: async ({ reuse, durable, ...fields }) =>
      createAndOpen({
        ...fields,
        durable: Boolean(durable),
        ...(reuse && (await levelOf(route.world))),
      }),
  });
}

export function askToBranch(world, tick) {
  openDialog({
    title: `Branch from tick ${count(tick)}`,
    action: "Branch",
    body: html`
      <p>The copy starts frozen, and you can change it and run it on.</p>
      ${nameField(`${world}-${tick}`.slice(-64))}`,
    submit: ({ name }) => createAndOpen({ name, from: { world, tick } }),
  });
}

export function askToDeleteWorld(name) {
  openDialog({
    title: `Delete ${name}?`,
    action: "Delete",
    danger: true,
    body: html`<p>Its agents and its history go with it, and cannot be brought back.</p>`,
    submit: async () => {
      await api.delete(worldPath(name));
      await server.refresh();
      route.amend({ world: null, agent: null, tick: null });
    },
  });
}
