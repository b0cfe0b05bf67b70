import { ApiError, api, uniqueWord } from "../lib/api.js";
import { untilAnswered } from "../lib/poll.js";
import { attempt } from "./notices.js";

/** Sends a session's changes to its world in the order they were asked for, and repeats each until it is answered. */
export class Changes {
  #session;
  #last = Promise.resolve();

  constructor(session) {
    this.#session = session;
  }

  /**
   * Resolves to what `request` gives, or to undefined once the user has been told why it failed. `request` must be safe
   * to repeat. It is given options for the API, with an idempotency key that is the same each time.
   */
  make(request) {
    this.#last = this.#last.then(() => attempt(api.showIfSlow(this.#send(request))));
    return this.#last;
  }

  async #send(request) {
    const session = this.#session;
    const options = { headers: { "Idempotency-Key": uniqueWord() } };
    if (session.signal.aborted) throw new ApiError(409, `A change was not sent, because ${session.name} was closed.`);
    let tries = 0;
    const send = async () => {
      // Only an open feed would have told us that the name has passed to another world.
      if (tries++ > 0 || !session.isLive) await session.confirm();
      return request(options);
    };
    return untilAnswered(send, session.signal).catch((error) => {
      if (!error.isUnreachable) throw error;
      throw new ApiError(0, `A change to ${session.name} was not answered, so it may not have been made.`);
    });
  }
}
