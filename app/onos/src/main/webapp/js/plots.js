import { byId, html, rem, say } from "./dom.js";
import { ms, number, percent, rate, scaled, shortened } from "./format.js";

const WINDOW_SECONDS = 120;

/** Samples farther apart than this have an outage between them. */
const GAP_MS = 3000;

/** The figure in a plot's caption is the mean of this many samples, so that it can be read. */
const CAPTION_SAMPLES = 3;

const INK = "#1b1f24";
const FAINT = "#56606b";

/** @typedef {{series: Series, title: string, least: number, show: (value: Measured) => string, tick: (value: number) => string}} Kind */

/** An axis reaches at least to `least`, so that noise is not blown up. @type {Kind[]} */
const KINDS = [
  { series: "delayMs", title: "Mean delay, host to host", least: 20, show: ms, tick: (value) => `${value} ms` },
  { series: "lossRatio", title: "Loss", least: 0.02, show: percent, tick: (share) => `${number(100 * share)}%` },
  { series: "throughputBps", title: "Throughput", least: 1e5, show: rate, tick: scaled },
  {
    series: "routeChangesPerSecond",
    title: "Rule changes",
    least: 10,
    show: (value) => `${number(value && Math.round(value))}/s`,
    tick: scaled,
  },
];

/** The rolling plots, and the history behind them. */
export class Plots {
  /** @type {{timeMs: number, values: Measured[]}[]} */
  #samples = [];
  /** @type {Mark[]} */
  #marks = [];
  #plots = KINDS.map((kind, index) => new Plot(kind, index === 0));

  /** The time of the newest sample, on the controller's clock. */
  lastMs() {
    return this.#samples.at(-1)?.timeMs ?? 0;
  }

  /** @param {Samples} history what is newer than lastMs() */
  add(history) {
    if (history.timeMs.length === 0) {
      return;
    }
    history.timeMs.forEach((timeMs, index) => {
      if (timeMs - this.lastMs() > GAP_MS) {
        this.#samples.push({ timeMs: timeMs - 1, values: KINDS.map(() => null) });
      }
      this.#samples.push({ timeMs, values: KINDS.map(({ series }) => history[series][index]) });
    });
    const nowMs = this.lastMs();
    const recent = (/** @type {{timeMs: number}} */ { timeMs }) => timeMs >= nowMs - 1000 * WINDOW_SECONDS;
    this.#samples = this.#samples.filter(recent);
    this.#marks = [...this.#marks, ...history.marks].filter(recent);
    const seconds = this.#samples.map(({ timeMs }) => (timeMs - nowMs) / 1000);
    const marks = this.#marks.map((mark) => ({ ...mark, timeMs: mark.timeMs - nowMs }));
    this.#plots.forEach((plot, index) => {
      plot.show(
        seconds,
        this.#samples.map(({ values }) => values[index]),
        marks,
      );
    });
    const latest = history.marks.at(-1);
    if (latest) {
      say("latest-event", `${new Date(latest.timeMs).toLocaleTimeString()}: ${latest.text}`);
    }
  }
}

class Plot {
  #value = html("strong", {}, "–");
  /** Their times count from now. @type {Mark[]} */
  #marks = [];
  #kind;
  #chart;

  /** @param {Kind} kind @param {boolean} large whether it has room for the marks' texts */
  constructor(kind, large) {
    const canvas = html("div", { class: "canvas" });
    const caption = html("figcaption", {}, kind.title, this.#value);
    byId("plots", HTMLElement).append(html("figure", { class: "plot", "data-series": kind.series }, caption, canvas));
    this.#kind = kind;
    this.#chart = new uPlot(this.#options(large), [[], []], canvas);
    let fontSize = rem();
    new ResizeObserver(() => {
      // A chart cannot change its fonts.
      if (fontSize !== rem()) {
        fontSize = rem();
        const { data } = this.#chart;
        this.#chart.destroy();
        this.#chart = new uPlot(this.#options(large), data, canvas);
      }
      this.#chart.setSize({ width: canvas.clientWidth, height: canvas.clientHeight });
    }).observe(canvas);
  }

  /** @param {number[]} seconds @param {Measured[]} values @param {Mark[]} marks */
  show(seconds, values, marks) {
    this.#marks = marks;
    this.#chart.setData([seconds, values]);
    const latest = values.slice(-CAPTION_SAMPLES).filter((value) => value !== null);
    this.#value.textContent = this.#kind.show(
      latest.length === 0 ? null : latest.reduce((a, b) => a + b) / latest.length,
    );
  }

  /** @param {boolean} large @returns {uPlot.Options} */
  #options(large) {
    const { least, tick } = this.#kind;
    const axis = {
      font: `${Math.round(0.8 * rem())}px system-ui, sans-serif`,
      stroke: FAINT,
      gap: 3,
      ticks: { show: false },
      grid: { stroke: "#e7eaee", width: 1 },
    };
    return {
      width: 300,
      height: 100,
      padding: [0.5 * rem(), rem(), 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        // The window opens up as the history grows.
        x: { time: false, range: (_, first) => [Math.min(-30, first ?? 0), 0] },
        y: { range: (_chart, _min, max) => [0, Math.max(least, (large ? 1.3 : 1.1) * (max ?? 0))] },
      },
      axes: [
        {
          ...axis,
          size: 1.3 * rem(),
          space: 3.6 * rem(),
          incrs: [5, 10, 15, 30, 60, 120],
          values: (_, ticks) => ticks.map((at) => (at === 0 ? "now" : `−${-at} s`)),
        },
        {
          ...axis,
          size: (large ? 4 : 3) * rem(),
          space: 1.4 * rem(),
          values: (_, ticks) => ticks.map((at) => (at === 0 ? "" : tick(at))),
        },
      ],
      series: [{}, { stroke: "#0b5c9c", fill: "#0b5c9c1c", width: rem() / (large ? 6 : 9), points: { show: false } }],
      hooks: { draw: [(chart) => this.#drawMarks(chart, large)] },
    };
  }

  /** Modes get solid lines and the rest dashed ones. Texts take the first row in which there is room. @param {uPlot} chart @param {boolean} withTexts */
  #drawMarks(chart, withTexts) {
    const { ctx: pen, bbox } = chart;
    const size = 0.9 * rem() * devicePixelRatio;
    const rowEnds = [0, 0, 0];
    pen.save();
    pen.textAlign = "left";
    pen.textBaseline = "top";
    const marks = this.#marks.map(({ timeMs, kind, text }) => ({
      x: chart.valToPos(timeMs / 1000, "x", true),
      colour: kind === "down" ? "#8e0f24" : INK,
      mode: kind === "mode",
      label: shortened(text, 28),
    }));
    pen.lineWidth = devicePixelRatio;
    for (const { x, colour, mode } of marks) {
      pen.strokeStyle = colour;
      pen.setLineDash(mode ? [] : [size / 4, size / 4]);
      pen.stroke(new Path2D(`M${x} ${bbox.top}v${bbox.height}`));
    }
    pen.setLineDash([]);
    pen.strokeStyle = "#fff";
    pen.lineJoin = "round";
    pen.lineWidth = size / 3;
    for (const { x, colour, mode, label } of withTexts ? marks : []) {
      pen.font = `${mode ? "bold " : ""}${size}px system-ui, sans-serif`;
      const { width } = pen.measureText(label);
      const left = Math.min(x + size / 4, bbox.left + bbox.width - width);
      const row = rowEnds.findIndex((end) => end < left);
      if (row >= 0) {
        rowEnds[row] = left + width + size / 2;
        pen.fillStyle = colour;
        pen.strokeText(label, left, bbox.top + 1.2 * size * row);
        pen.fillText(label, left, bbox.top + 1.2 * size * row);
      }
    }
    pen.restore();
  }
}
