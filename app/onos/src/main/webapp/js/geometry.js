/** @import { Network } from "./network.js" */
import { rem } from "./dom.js";

const FEW_SWITCHES = 60;

/** Where things lie on the map, in pixels, at one size and zoom. */
export class Geometry {
  /** @param {Network} network @param {number} width @param {number} height @param {number} zoom */
  constructor(network, width, height, zoom) {
    const { x, y, spacing } = network.layout;
    const across = Math.max(0, ...x);
    const down = Math.max(0, ...y);
    const scale = zoom * Math.max(1, Math.min((width - 9.5 * rem()) / across, (height - 4.6 * rem()) / down, width));
    this.network = network;
    this.x = x.map((at) => (at - across / 2) * scale);
    this.y = y.map((at) => (at - down / 2) * scale);
    this.radius = Math.max(2.5, Math.min(1.15 * rem(), 0.24 * spacing * scale));
    this.fontSize = Math.max(0.7 * rem(), Math.min(0.85 * rem(), this.radius));
    // On a crowded map, texts would cover the links. They appear on zooming in.
    this.roomForNumbers = this.radius >= 0.8 * rem();
    this.roomForNames = this.radius >= 0.55 * rem() || x.length <= FEW_SWITCHES;
    /** Of a full link. */
    this.thickness = 1.8 + 0.5 * this.radius;
  }

  /** @param {number} link */
  length(link) {
    const { from, to } = this.network.topology.links[link];
    return Math.max(0.01, Math.hypot(this.x[to] - this.x[from], this.y[to] - this.y[from]));
  }

  /** The part of a link that its switches leave free. @param {number} link */
  span(link) {
    const start = Math.min(this.radius + 1, 0.3 * this.length(link));
    return { start, end: this.length(link) - start };
  }

  /** The point some way along a link, and to its right. @param {number} link @param {number} ahead @param {number} right */
  point(link, ahead, right) {
    const { from, to } = this.network.topology.links[link];
    const bundle = this.network.bundles[link];
    const place = bundle.indexOf(this.network.cableOf(link)) - (bundle.length - 1) / 2;
    const aside = right + Math.sign(to - from) * place * 2 * this.thickness;
    const dx = (this.x[to] - this.x[from]) / this.length(link);
    const dy = (this.y[to] - this.y[from]) / this.length(link);
    return { x: this.x[from] + ahead * dx - aside * dy, y: this.y[from] + ahead * dy + aside * dx };
  }

  /** @param {number} link @param {number[][]} corners each as ahead and right */
  path(link, corners) {
    const points = corners.map(([ahead, right]) => this.point(link, ahead, right));
    return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
  }

  /** Half an arrow, on the right-hand side of its direction. @param {number} link @param {number} share of the full thickness */
  lane(link, share) {
    const { start, end } = this.span(link);
    const outer = 1 + share * this.thickness;
    const neck = end - Math.min(4 + 1.5 * outer, 0.5 * (end - start));
    return `${this.path(link, [
      [start, 1],
      [end, 1],
      [neck, outer + 0.25 * this.radius],
      [neck, outer],
      [start, outer],
    ])}z`;
  }

  /** A whole arrow down the middle. @param {number} link @param {number} share */
  arrow(link, share) {
    const { start, end } = this.span(link);
    const half = 0.4 + (0.04 + 0.13 * share) * this.thickness;
    const barb = half + 1.5 + 0.3 * this.thickness;
    const neck = end - Math.min(2.2 * barb, 0.6 * (end - start));
    return `${this.path(link, [
      [start, half],
      [neck, half],
      [neck, barb],
      [end, 0],
      [neck, -barb],
      [neck, -half],
      [start, -half],
    ])}z`;
  }

  /** A cable from switch to switch. @param {number} link */
  line(link) {
    const { start, end } = this.span(link);
    return this.path(link, [
      [start, 0],
      [end, 0],
    ]);
  }
}
