/** @import { Geometry } from "./geometry.js" */
import { set, svg } from "./dom.js";
import { ms } from "./format.js";

/** Where each grade of the legend begins, and its share of the full thickness. */
const GRADES = [0, 0.25, 0.5, 0.75, 0.9];
const THICKNESS = [0.18, 0.36, 0.56, 0.78, 1];

/** A queue's bar grows with the logarithm of the wait, from nothing at the first of these to a whole link at the second. */
const SHORT_QUEUE_MS = 10;
const LONG_QUEUE_MS = 1000;

const LABELLED_QUEUE_MS = 50;
const MOST_QUEUE_LABELS = 6;

/** The links on the map: each direction's load and queue, and which are dead. */
export class LinkLayer {
  element = svg("g");
  #marks = svg("g", { class: "mark" });
  #geometry;
  #lanes;
  #cables;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const { network } = geometry;
    this.#geometry = geometry;
    this.#lanes = network.topology.links.map(() => svg("path"));
    this.#cables = network.cables.map((link) =>
      svg(
        "path",
        { class: "cable", "data-link": link, d: geometry.line(link), "stroke-width": 2.4 * geometry.thickness },
        svg("title", {}, network.linkName(link, "–")),
      ),
    );
    this.element.append(...this.#cables, svg("g", { class: "mark" }, ...this.#lanes), this.#marks);
  }

  update() {
    const geometry = this.#geometry;
    const { readings, standingQueueMs, cables } = geometry.network;
    if (readings === undefined) {
      return;
    }
    this.#lanes.forEach((lane, link) => {
      const grade = Math.max(
        0,
        GRADES.findLastIndex((from) => (readings.smoothUtilization[link] ?? 0) >= from),
      );
      const style = readings.up[link] ? `lane grade-${grade}` : "lane";
      if (lane.getAttribute("class") !== style) {
        set(lane, { class: style, d: readings.up[link] ? geometry.lane(link, THICKNESS[grade]) : "" });
      }
    });
    const queues = standingQueueMs
      .map((waitMs, link) => ({ link, waitMs }))
      .filter(({ waitMs }) => waitMs > 2 * SHORT_QUEUE_MS)
      .sort((a, b) => b.waitMs - a.waitMs);
    const dead = cables.filter((cable) => geometry.network.directions(cable).some((link) => !readings.up[link]));
    this.#marks.replaceChildren(
      svg("path", {
        class: "queue",
        d: queues.map((queue) => this.#queue(queue)).join(""),
        "stroke-width": 0.8 * geometry.thickness,
      }),
      ...dead.map((cable) => this.#cross(cable)),
      ...queues
        .slice(0, MOST_QUEUE_LABELS)
        .filter(({ waitMs }) => waitMs >= LABELLED_QUEUE_MS)
        .map((queue) => this.#label(queue)),
    );
  }

  /** @param {Overlay} overlay */
  highlight({ arrows = [], selectedLink }) {
    this.element.classList.toggle("muted", arrows.length > 0);
    this.#cables.forEach((cable, index) => {
      cable.classList.toggle("selected", this.#geometry.network.cables[index] === selectedLink);
    });
  }

  /** @param {{link: number, waitMs: number}} queue */
  #queue({ link, waitMs }) {
    const { start, end } = this.#geometry.span(link);
    const share = Math.min(1, Math.log(waitMs / SHORT_QUEUE_MS) / Math.log(LONG_QUEUE_MS / SHORT_QUEUE_MS));
    const right = 1.55 * this.#geometry.thickness + 2;
    return this.#geometry.path(link, [
      [start, right],
      [start + 0.75 * share * (end - start), right],
    ]);
  }

  /** @param {{link: number, waitMs: number}} queue */
  #label({ link, waitMs }) {
    const geometry = this.#geometry;
    const middle = geometry.length(link) / 2;
    // A text is wider than high, so it stands farther from an upright link.
    const upright = Math.abs(geometry.point(link, 1, 0).y - geometry.point(link, 0, 0).y);
    const at = geometry.point(link, middle, 2 * geometry.thickness + (0.9 + 1.3 * upright) * geometry.fontSize);
    return svg("text", { ...at, class: "halo", "font-size": geometry.fontSize }, ms(waitMs));
  }

  /** @param {number} link */
  #cross(link) {
    const geometry = this.#geometry;
    const middle = geometry.length(link) / 2;
    const arm = Math.max(5, 0.55 * geometry.radius);
    const stroke = (/** @type {number} */ side) =>
      geometry.path(link, [
        [middle - arm, side],
        [middle + arm, -side],
      ]);
    return svg(
      "g",
      { "data-dead": link },
      svg("path", { class: "dead", d: geometry.line(link) }),
      svg("path", { class: "cross", d: stroke(arm) + stroke(-arm), "stroke-width": 0.5 * arm }),
    );
  }
}
