import { html, nothing } from "lit";
import { Component } from "../lib/component.js";
import { bytes, count, counted, rounded } from "../lib/format.js";
import "./line-plot.js";
import { trouble } from "./trouble.js";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
const SHORTEST_MS = 0.01;

const milliseconds = (seconds) => `${rounded(seconds * 1000, seconds < 0.001 ? 2 : 1)} ms`;

/** Times and values. A lone sample is drawn as a level line, or the plot would open empty. */
function series(samples, key) {
  const known = samples.filter((sample) => sample[key] !== null);
  const points = known.length === 1 ? [{ ...known[0], time: known[0].time - 1 }, ...known] : known;
  return [points.map(({ time }) => time), points.map((point) => point[key])];
}

/** Tick time against its budget, the number of agents, and the feed's traffic, all of the present. */
class HealthPlots extends Component {
  get stores() {
    return [this.session, this.session.vitals];
  }

  render() {
    const { stats, samples, fault } = this.session.vitals;
    const note = trouble("the statistics", fault);
    if (!stats) return note;
    const { traffic } = samples.at(-1);
    return html`
      ${note}
      ${this.session.scene?.isPast ? html`<p class="present" title="These do not rewind">The present</p>` : nothing}
      ${this.#tickTime(stats)}
      <figure>
        <figcaption><h2>Agents</h2><b>${count(stats.agent_count)}</b></figcaption>
        <line-plot color="#58a6ff" .label=${COMPACT.format} .data=${series(samples, "agents")}></line-plot>
      </figure>
      <figure>
        <figcaption>
          <h2>Feed</h2><b>${traffic === null ? "…" : `${bytes(traffic)}/s`}</b>
          <span class="faint cut">${counted(stats.feed_clients, "client")}</span>
        </figcaption>
        <line-plot color="#c79bff" .label=${bytes} .data=${series(samples, "traffic")}></line-plot>
      </figure>`;
  }

  /** On a log scale, since a healthy tick takes a sliver of its budget. */
  #tickTime({ recent_seconds, budget_seconds, p50_seconds, p99_seconds, overruns }) {
    const ticks = recent_seconds.map((seconds) => Math.max(SHORTEST_MS, seconds * 1000));
    const data = [ticks.map((_, i) => i), ticks, ticks.map(() => budget_seconds * 1000)];
    const late = overruns > 0 ? ` · ${count(overruns)} late` : "";
    const facts = `of ${milliseconds(budget_seconds)} · p99 ${milliseconds(p99_seconds)}${late}`;
    return html`
      <figure>
        <figcaption title="The median of the last ticks, and the budget, which is the dashed line">
          <h2>Tick</h2><b>${milliseconds(p50_seconds)}</b>
          <span class="faint cut" title=${facts}>${facts}</span>
        </figcaption>
        <line-plot color="#5eead4" logarithmic .label=${(ms) => `${ms} ms`} .data=${data}></line-plot>
      </figure>`;
  }
}

customElements.define("health-plots", HealthPlots);
