import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { rounded } from "../lib/format.js";

const STEPS = 100;
/** Keeps what stands or hops on the chosen floor in view. */
const LEEWAY = 0.25;

/** Hides the floors above a height, with all that is on them. */
class FloorControl extends Component {
  get stores() {
    return [this.session, this.session.camera];
  }

  render() {
    const { level, camera } = this.session;
    if (!(level?.floors?.highest > level?.floors?.lowest)) return nothing;
    const { lowest, highest } = level.floors;
    const perStep = (highest - lowest) / STEPS;
    const height = camera.ceiling - LEEWAY;
    const label = height < highest ? `up to ${rounded(height)}` : "all";
    const choose = ({ target: { valueAsNumber: step } }) =>
      camera.set({ ceiling: step === STEPS ? Infinity : lowest + step * perStep + LEEWAY });
    return html`
      <label class="float">Floors
        <input type="range" name="floors" min="0" max=${STEPS} aria-valuetext=${label} @input=${choose}
          .value=${String(Math.min(STEPS, Math.round((height - lowest) / perStep)))}>
        <output>${label}</output>
      </label>`;
  }
}

customElements.define("floor-control", FloorControl);
