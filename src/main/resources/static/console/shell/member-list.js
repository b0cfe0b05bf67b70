import { html } from "lit";
import { Component } from "../lib/component.js";
import { openDialog } from "../lib/dialog.js";
import { server } from "../state/server.js";

function row({ member, url, status, worlds }) {
  const names = server.worlds.filter((world) => world.member === member).map((world) => world.name);
  return html`
    <tr>
      <th scope="row">${member}</th>
      <td><span class=${status === "up" ? "good" : "bad"}>${status}</span></td>
      <td>${url}</td>
      <td>${worlds} <span class="faint">${names.join(", ")}</span></td>
    </tr>`;
}

class MemberList extends Component {
  get stores() {
    return [server];
  }

  render() {
    return html`
      <table>
        <thead><tr><th>Member</th><th>Status</th><th>Address</th><th>Worlds</th></tr></thead>
        <tbody>${server.members.map(row)}</tbody>
      </table>`;
  }
}

customElements.define("member-list", MemberList);

export function showMembers() {
  openDialog({ title: "Cluster", body: html`<member-list></member-list>` });
}
