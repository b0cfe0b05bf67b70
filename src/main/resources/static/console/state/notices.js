import { sentence } from "../lib/format.js";
import { Store } from "../lib/store.js";

const SHOWN_MS = { done: 3500, warning: 8000, error: 8000 };
const MOST = 3;

/** Short messages about what an action did. */
class Notices extends Store {
  list = [];

  show(text, kind = "done") {
    const notice = this.keep(text, kind);
    setTimeout(() => this.dismiss(notice), SHOWN_MS[kind]);
  }

  /** Shows a notice until it is dismissed, and returns it. */
  keep(text, kind) {
    const notice = { text: sentence(text), kind };
    this.set({ list: [...this.list.filter((other) => other.text !== notice.text), notice].slice(-MOST) });
    return notice;
  }

  dismiss(notice) {
    this.set({ list: this.list.filter((other) => other !== notice) });
  }
}

export const notices = new Notices();

/** Awaits what the user asked for. If it fails, they are told why and the result is undefined. */
export const attempt = (promise) => promise.catch((error) => notices.show(error.message, "error"));
