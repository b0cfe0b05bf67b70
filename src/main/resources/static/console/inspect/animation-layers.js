import { html } from "lit";
import { Component } from "../lib/component.js";
import { rounded } from "../lib/format.js";
import { meter, none } from "../lib/widgets.js";

/** A frame that is whole on paper may be computed as a little less. */
const FRAME_NOISE = 1e-6;

/** Each layer's clip as a timeline: the playhead, the ramp over which it blends in, and its weight now. */
class AnimationLayers extends Component {
  get stores() {
    return [this.session.selection];
  }

  connectedCallback() {
    super.connectedCallback();
    this.session.onFrame(() => this.requestUpdate(), this.signal);
  }

  render() {
    const { scene, selection } = this.session;
    // The feed is ahead of the last read, but only knows agents in view.
    const layers =
      scene?.feed.agents.get(selection.id)?.animationsAt(scene.feed.gameTick) ?? selection.agent?.animations ?? [];
    if (layers.length === 0) return none("No clip has played.");
    return html`<ul>${layers.toSorted((a, b) => b.layer - a.layer).map(row)}</ul>`;
  }
}

function row({ layer, action, frame, start, end, speed, mode, blend_in, weight, playing }) {
  const span = Math.abs(end - start);
  const share = (frames) => (span > 0 ? Math.min(100, (100 * frames) / span) : 100);
  const ramp = mode === "once" || weight < 1 ? share(blend_in * speed) : 0;
  const manner = playing ? mode.replace("_", " ") : "held";
  return html`
    <li class=${playing ? "" : "held"}>
      <span class="chip" title="Layer">L${layer}</span>
      <span class="cut"><b>${action}</b> <span class="faint">${manner}</span></span>
      <span class="track" title="Frames ${start} to ${end}, blending in over ${blend_in}"
        .style=${`--played: ${share(Math.abs(frame - start))}%; --ramp: ${ramp}%`}></span>
      <span class="number" title="Frame">${Math.floor(frame + FRAME_NOISE)}/${rounded(end)}</span>
      <span class="number weight" title="Blend weight">${Math.round(weight * 100)}%${meter(weight)}</span>
    </li>`;
}

customElements.define("animation-layers", AnimationLayers);
