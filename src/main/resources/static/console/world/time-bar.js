import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Component } from "../lib/component.js";
import { clock as clockText, count, counted } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { button, iconButton } from "../lib/widgets.js";
import { actionLockOf, lockOf } from "../state/locks.js";

/** Each tick shown costs the server a fork, so a drag asks no more often than this. */
const SEEK_MS = 150;

/** Freeze, step and the slider through the world's history. */
class TimeBar extends Component {
  /** The slider's range stands still under the hand. */
  #grip = null;
  #wanted = null;

  get stores() {
    return [this.session];
  }

  connectedCallback() {
    super.connectedCallback();
    this.session.onFrame(() => this.requestUpdate(), this.signal);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, this.#release, { signal: this.signal });
  }

  render() {
    const { clock, world, breakpoints } = this.session;
    if (!world) return nothing;
    const disabled = lockOf("game");
    const noRewind = disabled || (world.durable ? "" : "Only a durable world keeps a history");
    const back = { disabled: noRewind || (!clock.canStepBack && "The history starts here") };
    const onward = { disabled: disabled || (!clock.canStepOn && "The history ends here") };
    const { from, to } = this.#range;
    const tick = Math.min(this.#wanted ?? clock.tick, clock.latest);
    const [picture, verb] =
      clock.sought !== null ? ["play", "Present"] : clock.isFrozen ? ["play", "Resume"] : ["pause", "Freeze"];
    const kind = verb === "Freeze" ? "run" : "run primary";
    return html`
      ${button(verb, () => clock.toggleFreeze(), { picture, kind, title: `${verb} (Space)`, disabled })}
      <div role="group" aria-label="Step">
        ${iconButton("back", "One tick back (,)", () => clock.step(-1), back)}
        ${iconButton("step", "Step one tick (.)", () => clock.step(1), onward)}
        ${button("+1 s", () => clock.step(world.tick_rate), { kind: "quiet", title: "Step one second (>)", ...onward })}
      </div>
      <input type="range" aria-label="Tick to show" min=${from} max=${to} .value=${live(String(tick))}
        .style=${`--filled: ${to > from ? (100 * (tick - from)) / (to - from) : 100}%`} ?disabled=${noRewind}
        title=${noRewind || "Drag to rewind"}
        @pointerdown=${this.#take} @input=${this.#onSlide}>
      <span class="readout">
        <b>tick ${count(tick)}</b> <span class="faint">${clockText(tick / world.tick_rate)}</span>
      </span>
      ${breakpoints.list.length + breakpoints.lost.length > 0 ? this.#breakpoints() : nothing}
      ${iconButton("timer", "The game's pause: ticks go on, agents stand still", () => clock.togglePause(), {
        disabled: actionLockOf(this.session),
        pressed: world.paused,
      })}`;
  }

  get #range() {
    const { world, clock } = this.session;
    return this.#grip ?? { from: world.durable ? world.history.from : 0, to: clock.latest };
  }

  #breakpoints() {
    const { breakpoints } = this.session;
    const { list, lost } = breakpoints;
    const lock = lockOf("game");
    const label = `Clear ${counted(list.length, "breakpoint")}${lost.length > 0 ? ` and ${count(lost.length)} lost` : ""}`;
    return html`
      <button type="button" class="quiet" title=${lock || label} aria-label=${label} ?disabled=${lock}
        @click=${() => breakpoints.clear()}>
        <span class="stop"></span>${list.length}${icon("close")}
      </button>`;
  }

  #take() {
    this.#grip = this.#range;
  }

  #release = () => {
    this.#grip = null;
  };

  #onSlide({ target }) {
    if (this.#wanted === null) setTimeout(() => this.#seek(), SEEK_MS);
    // The right end is the present, however far that has moved on.
    this.#wanted = target.value === target.max ? Number.POSITIVE_INFINITY : target.valueAsNumber;
    this.requestUpdate();
  }

  #seek() {
    if (this.isConnected) this.session.clock.seek(this.#wanted);
    this.#wanted = null;
    this.requestUpdate();
  }
}

customElements.define("time-bar", TimeBar);
