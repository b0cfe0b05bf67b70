import { html } from "lit";
import { Component } from "../lib/component.js";
import { icon } from "../lib/icons.js";
import { iconButton } from "../lib/widgets.js";
import { notices } from "../state/notices.js";

class NoticeStack extends Component {
  get stores() {
    return [notices];
  }

  render() {
    const item = (notice) => html`
      <li class="float ${notice.kind}">
        ${icon(notice.kind === "done" ? "check" : "warning")}<span>${notice.text}</span>
        ${iconButton("close", "Dismiss", () => notices.dismiss(notice))}
      </li>`;
    return html`<ul aria-live="polite">${notices.list.map(item)}</ul>`;
  }
}

customElements.define("notice-stack", NoticeStack);
