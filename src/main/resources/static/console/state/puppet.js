import { ApiError, api, nullIfMissing, uniqueWord, worldPath } from "../lib/api.js";
import { Poll, untilAnswered } from "../lib/poll.js";
import { notices } from "./notices.js";
import { server } from "./server.js";

const STORAGE_PREFIX = "throng.left.";
/** The statuses of a world that is busy, restoring or moving. */
const PASSING = [429, 503];

/** The token that spawned each puppet left by this page, which a sign-out does not take away. It is never stored. */
const tokens = new Map();

/** An id means another agent in another world of the same name. */
async function stillExists({ world, instance }, token) {
  return (await api.get(worldPath(world), { token }).catch(nullIfMissing))?.instance === instance;
}

/**
 * Resolves to the puppet, `{world, instance, id, token}`. It asks until it has an answer, since a puppet whose id is
 * not known could never be removed.
 */
export function spawnPuppet(place, spawn) {
  const { token } = api;
  const headers = { "Idempotency-Key": uniqueWord() };
  return untilAnswered(async () => {
    if (!(await stillExists(place, token))) throw new ApiError(404, `the world ${place.world} was deleted`);
    const { ids } = await api.post(`${worldPath(place.world)}/agents`, spawn, { token, headers });
    return { ...place, id: ids[0], token };
  });
}

/** The browser keeps a note of it until the server has answered, so it goes even if this page is closed first. */
export function removePuppet({ token, ...puppet }) {
  const key = `${STORAGE_PREFIX}${puppet.instance}.${puppet.id}`;
  tokens.set(key, token);
  localStorage.setItem(key, JSON.stringify(puppet));
  poll.soon();
}

async function remove(key) {
  const puppet = JSON.parse(localStorage.getItem(key));
  if (!puppet || !(tokens.has(key) || (server.allows("game") && !api.unauthorized))) return;
  const token = tokens.get(key) ?? api.token;
  try {
    if (await stillExists(puppet, token)) {
      await api.delete(`${worldPath(puppet.world)}/agents/${puppet.id}`, { token }).catch(nullIfMissing);
    }
  } catch (error) {
    if (error.isUnreachable || PASSING.includes(error.status)) throw error;
    notices.show(`Your player #${puppet.id} is still in ${puppet.world}: ${error.message}`, "error");
  }
  tokens.delete(key);
  localStorage.removeItem(key);
}

const leftKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
const poll = new Poll(() => Promise.all(leftKeys().map(remove)), { every: 2000 });
