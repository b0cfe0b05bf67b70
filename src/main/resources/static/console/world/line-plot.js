import uPlot from "uplot";
import { Component } from "../lib/component.js";
import { INK } from "../map/ink.js";

/** Counts and bytes have no fractions. */
const WHOLE_STEPS = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((times) => times * 10 ** power)).flat();

/** The lower and upper ends of a scale that holds these values, and the marks on it. */
const SCALES = {
  linear: {
    range: (_, _least, most) => [0, most > 0 ? most * 1.25 : 1],
    axis: { incrs: WHOLE_STEPS },
  },
  logarithmic: {
    range: (_, least, most) => [10 ** Math.floor(Math.log10(least ?? 1)), (most ?? 10) * 2],
    axis: {
      splits: (_, _axis, least, most) =>
        [0.01, 0.1, 1, 10, 100, 1000, 10_000].filter((at) => at >= least && at <= most),
      filter: (_, marks) => marks,
    },
  },
};

/** A small plot of `data`: x values, a series and perhaps its limit. `label` writes the y axis's numbers. */
class LinePlot extends Component {
  static properties = { data: {}, color: {}, logarithmic: { type: Boolean } };

  #plot;

  firstUpdated() {
    const { range, axis } = this.logarithmic ? SCALES.logarithmic : SCALES.linear;
    const values = (_, marks) => marks.map((mark) => this.label(mark));
    const grid = { stroke: INK.grid, width: 1 };
    const line = { points: { show: false }, width: 1.5 };
    const options = {
      width: this.clientWidth,
      height: this.clientHeight,
      padding: [6, 0, 6, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { distr: this.logarithmic ? 3 : 1, range } },
      axes: [
        { show: false },
        {
          ...axis,
          values,
          grid,
          size: 56,
          space: 20,
          ticks: { show: false },
          stroke: "#8b9bb4",
          font: INK.font.replace("11px", "10px"),
        },
      ],
      series: [
        {},
        { ...line, stroke: this.color, fill: `${this.color}1a` },
        { ...line, stroke: INK.hurt, dash: [5, 4] },
      ].slice(0, this.data.length),
    };
    this.#plot = new uPlot(options, this.data, this);
    this.onResize((width, height) => this.#plot.setSize({ width, height }));
    this.signal.addEventListener("abort", () => this.#plot.destroy());
  }

  updated() {
    this.#plot.setData(this.data);
  }
}

customElements.define("line-plot", LinePlot);
