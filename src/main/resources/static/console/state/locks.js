import { server } from "./server.js";

/** Why a control that needs this role is locked, or "" if it is not. */
export const lockOf = (role) => (server.allows(role) ? "" : `This needs the ${role} token`);

/** Why the world on screen cannot be changed, or "" if it can. */
export const actionLockOf = (session) => lockOf("game") || (session.canAct ? "" : "The past cannot be changed");
