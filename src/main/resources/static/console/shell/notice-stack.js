import { html, nothing } from "lit";
import { api } from "../lib/api.js";
import { Component } from "../lib/component.js";
import { icon } from "../lib/icons.js";
import { iconButton } from "../lib/widgets.js";
import { notices } from "../state/notices.js";

class NoticeStack extends Component {
  get stores() {
    return [api, notices];
  }

  render() {
    const item = (notice) => html`
      <li class="float ${notice.kind}">
        ${icon(notice.kind === "done" ? "check" : "warning")}<span>${notice.text}</span>
        ${iconButton("close", "Dismiss", () => notices.dismiss(notice))}
      </li>`;
    const waiting = html`<li class="float">${icon("timer")}<span>Waiting for the server…</span></li>`;
    return html`<ul aria-live="polite">${notices.list.map(item)}${api.slowWrites > 0 ? waiting : nothing}</ul>`;
  }
}

customElements.define("notice-stack", NoticeStack);
