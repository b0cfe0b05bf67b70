import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Component } from "../lib/component.js";
import { clock as clockText, count, counted } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { button, iconButton } from "../lib/widgets.js";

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
    const disabled = !clock.isUsable;
    const onward = { disabled: !clock.canStepOn };
    const { from, to } = this.#range;
    const tick = Math.min(this.#wanted ?? clock.tick, clock.latest);
    const [picture, verb] =
      clock.sought !== null ? ["play", "Present"] : clock.isFrozen ? ["play", "Resume"] : ["pause", "Freeze"];
    const kind = verb === "Freeze" ? "run" : "run primary";
    return html`
      ${button(verb, () => clock.toggleFreeze(), { picture, kind, title: `${verb} (Space)`, disabled })}
      <div role="group" aria-label="Step">
        ${iconButton("back", "One tick back (,)", () => clock.step(-1), { disabled: !clock.canStepBack })}
        ${iconButton("step", "Step one tick (.)", () => clock.step(1), onward)}
        ${button("+1 s", () => clock.step(world.tick_rate), { kind: "quiet", title: "Step one second (>)", ...onward })}
      </div>
      <input type="range" aria-label="Tick to show" min=${from} max=${to} .value=${live(String(tick))}
        .style=${`--filled: ${to > from ? (100 * (tick - from)) / (to - from) : 100}%`} ?disabled=${!clock.canRewind}
        title=${world.durable ? "Drag to rewind" : "Only a durable world keeps a history"}
        @pointerdown=${this.#take} @input=${this.#onSlide}>
      <span class="readout">
        <b>tick ${count(tick)}</b> <span class="faint">${clockText(tick / world.tick_rate)}</span>
      </span>
      ${breakpoints.list.length + breakpoints.lost.length > 0 ? this.#breakpoints() : nothing}
      ${iconButton("timer", "The game's pause: ticks go on, agents stand still", () => clock.togglePause(), {
        disabled: !this.session.canAct,
        pressed: world.paused,
      })}`;
  }

  get #range() {
    const { world, clock } = this.session;
    return this.#grip ?? { from: world.durable ? world.history.from : 0, to: clock.latest };
  }

  #breakpoints() {
    const { clock, breakpoints } = this.session;
    const { list, lost } = breakpoints;
    const label = `Clear ${counted(list.length, "breakpoint")}${lost.length > 0 ? ` and ${count(lost.length)} lost` : ""}`;
    return html`
      <button type="button" class="quiet" title=${label} aria-label=${label} ?disabled=${!clock.isUsable}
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
