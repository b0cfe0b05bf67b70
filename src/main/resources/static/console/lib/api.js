import { Store } from "./store.js";

const TOKEN_KEY = "throng.token";
const READ_TIMEOUT_MS = 10_000;

/** A refusal, or with status 0 no answer at all. */
export class ApiError extends Error {
  constructor(status, message, errors = []) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

/** The REST API, and how the last request to it went. */
class Api extends Store {
  token = sessionStorage.getItem(TOKEN_KEY) ?? "";
  reachable = true;
  unauthorized = false;

  useToken(token) {
    sessionStorage.setItem(TOKEN_KEY, token);
    this.set({ token, unauthorized: false });
  }

  get = (path, options) => this.#send("GET", path, undefined, { ...options, timeout: READ_TIMEOUT_MS });
  put = (path, body, options) => this.#send("PUT", path, body, options);
  post = (path, body, options) => this.#send("POST", path, body, options);
  patch = (path, body, options) => this.#send("PATCH", path, body, options);
  delete = (path, options) => this.#send("DELETE", path, undefined, options);

  /** A body is a form, text of the given `type`, or a value to send as JSON. */
  async #send(method, path, body, { type, token = this.token, keepalive, timeout } = {}) {
    const isForm = body instanceof FormData;
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    if (body !== undefined && !isForm) headers.set("Content-Type", type ?? "application/json");
    const request = { method, headers, keepalive, body: isForm || type ? body : JSON.stringify(body) };
    let response;
    let text;
    try {
      response = await fetch(`/api/v1${path}`, { ...request, signal: timeout && AbortSignal.timeout(timeout) });
      text = await response.text();
    } catch {
      if (this.reachable) this.set({ reachable: false });
      throw new ApiError(0, "The server did not answer.");
    }
    const unauthorized = this.unauthorized || (response.status === 401 && token === this.token);
    if (!this.reachable || unauthorized !== this.unauthorized) this.set({ reachable: true, unauthorized });
    const reply = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
    if (response.ok) return reply;
    throw new ApiError(response.status, reply?.detail ?? `The server answered ${response.status}.`, reply?.errors);
  }
}

export const api = new Api();

export const worldPath = (name) => `/worlds/${encodeURIComponent(name)}`;
export const archetypePath = (name) => `/archetypes/${encodeURIComponent(name)}`;

/** For `catch`, where a 404 is an answer. */
export function nullIfMissing(error) {
  if (error.status === 404) return null;
  throw error;
}
