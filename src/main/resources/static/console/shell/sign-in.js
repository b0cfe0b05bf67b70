import { html } from "lit";
import { api } from "../lib/api.js";
import { Component } from "../lib/component.js";
import { sentence } from "../lib/format.js";
import { untilAnswered } from "../lib/poll.js";

/** Asks for a token, and keeps it once the server has accepted it. */
class SignIn extends Component {
  static properties = { fault: { state: true }, isChecking: { state: true } };

  render() {
    return html`
      <form class="card" @submit=${this.#submit}>
        <h1><img src="/console/logo.svg" alt="">Throng</h1>
        <p>
          This server needs a token. It is in the setting <code>throng.tokens</code> or, if none is set, in the
          server's log. It stays in this tab.
        </p>
        <label>Token
          <input name="token" type="password" required pattern="\\s*[!-~]+\\s*" autocomplete="current-password"
            title="Letters, digits and punctuation, with no spaces">
        </label>
        <p class="fault" role="alert">${this.fault}</p>
        <button class="primary" ?disabled=${this.isChecking}>${this.isChecking ? "Signing in…" : "Sign in"}</button>
      </form>`;
  }

  firstUpdated() {
    this.querySelector("input").focus();
  }

  async #submit(event) {
    event.preventDefault();
    const token = new FormData(event.target).get("token").trim();
    const check = () =>
      api.get("/access", { token }).catch((error) => {
        if (error.isUnreachable) this.fault = `${error.message} Trying again…`;
        throw error;
      });
    Object.assign(this, { fault: "", isChecking: true });
    try {
      await untilAnswered(check, this.signal);
      api.useToken(token);
    } catch (error) {
      Object.assign(this, { fault: sentence(error.message), isChecking: false });
    }
  }
}

customElements.define("sign-in", SignIn);
