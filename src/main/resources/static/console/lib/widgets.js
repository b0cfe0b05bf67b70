import { html, nothing } from "lit";
import { icon } from "./icons.js";
import { dispatchKey } from "./keys.js";

/** A control's `disabled` is true, or the reason to show as its tooltip. */
const tooltip = (title, disabled) => (disabled && disabled !== true ? disabled : title);

/** `kind` is "primary", "quiet" or nothing. */
export const button = (text, onClick, { picture, kind = nothing, title = nothing, disabled = false } = {}) => html`
  <button type="button" class=${kind} title=${tooltip(title, disabled)} ?disabled=${disabled} @click=${onClick}>
    ${picture ? icon(picture) : nothing}${text}
  </button>`;

/** A remark where a panel has nothing to list. */
export const none = (text) => html`<p class="none">${text}</p>`;

/** A button with only a picture. `pressed` makes it a switch. */
export const iconButton = (name, label, onClick, { disabled = false, pressed = nothing } = {}) => html`
  <button type="button" class="quiet square" title=${tooltip(label, disabled)} aria-label=${label}
    aria-pressed=${pressed} ?disabled=${disabled} @click=${onClick}>${icon(name)}</button>`;

/** What stands where there is nothing to show: why, and what to do about it. */
export const emptyState = (picture, title, explanation, action = nothing) => html`
  <div class="empty">${icon(picture)}<h2>${title}</h2><p>${explanation}</p>${action}</div>`;

export const options = (names, chosen) =>
  names.map((name) => html`<option value=${name} .selected=${name === chosen}>${name}</option>`);

export function tabs(names, chosen, onChoose) {
  const onKey = (event) => {
    const move = (by) => {
      const next = event.currentTarget.querySelectorAll("button")[(names.indexOf(chosen) + by) % names.length];
      next.focus();
      next.click();
    };
    dispatchKey(event, { ArrowRight: () => move(1), ArrowLeft: () => move(names.length - 1) });
  };
  const tab = (name) => html`
    <button type="button" role="tab" aria-selected=${name === chosen} tabindex=${name === chosen ? 0 : -1}
      @click=${() => onChoose(name)}>${name}</button>`;
  return html`<div class="tabs" role="tablist" @keydown=${onKey}>${names.map(tab)}</div>`;
}

/** The policy forbids style attributes, so the width goes through the property. */
export const meter = (share) => html`<span class="meter"><span .style=${`width: ${100 * share}%`}></span></span>`;
