/** @import { Geometry } from "./geometry.js" */
import { set, svg } from "./dom.js";
import { shortened } from "./format.js";

const MOST_LETTERS = 16;
const LETTERS_INSIDE = 3;

/** The switches on the map. Tab stops at one of them, and the arrow keys go on from there. */
export class SwitchLayer {
  element = svg("g");
  #geometry;
  #switches;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const { radius, fontSize } = geometry;
    const { switches } = geometry.network.topology;
    const inside = radius >= 9 && switches.every(({ name }) => name.length <= LETTERS_INSIDE);
    const fits = roomFinder(geometry);
    this.#geometry = geometry;
    this.#switches = switches.map(({ name, available }, node) => {
      const symbol = svg(
        "g",
        {
          class: available ? "switch" : "switch absent",
          role: "button",
          tabindex: node === 0 ? 0 : -1,
          "data-switch": node,
          transform: `translate(${geometry.x[node]} ${geometry.y[node]})`,
        },
        svg("title", {}, name),
        svg("rect", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, rx: radius }),
      );
      const text = shortened(name, MOST_LETTERS);
      if (inside) {
        symbol.append(svg("text", { class: "inside", "font-size": 0.88 * radius }, name));
      } else if (geometry.roomForNames && fits(node, text)) {
        symbol.append(svg("text", { class: "halo", y: radius + 0.7 * fontSize, "font-size": fontSize }, text));
      }
      return symbol;
    });
    this.element.append(...this.#switches);
  }

  /** Targets are squares, so that they differ by more than colour. @param {Overlay} overlay */
  highlight({ targets = [], sources = [] }) {
    this.#switches.forEach((symbol, node) => {
      symbol.classList.toggle("target", targets.includes(node));
      symbol.classList.toggle("source", sources.includes(node));
      set(symbol.children[1], { rx: this.#geometry.radius * (targets.includes(node) ? 0.2 : 1) });
    });
  }

  /** The switch that has the keyboard, or -1. */
  focused() {
    return this.#switches.findIndex((symbol) => symbol.matches(":focus"));
  }

  /** @param {number} node */
  focus(node) {
    this.#switches.forEach((symbol, other) => {
      set(symbol, { tabindex: other === node ? 0 : -1 });
    });
    this.#switches[node]?.focus({ preventScroll: true });
  }

  /** The nearest switch in a direction, or the same one. @param {number} node @param {number[]} direction */
  beside(node, [right, down]) {
    const { x, y } = this.#geometry;
    const costs = x.map((_, other) => {
      const ahead = (x[other] - x[node]) * right + (y[other] - y[node]) * down;
      const aside = (x[other] - x[node]) * down + (y[other] - y[node]) * right;
      return ahead > 0.5 ? ahead + 2 * Math.abs(aside) : Number.POSITIVE_INFINITY;
    });
    const least = Math.min(...costs);
    return Number.isFinite(least) ? costs.indexOf(least) : node;
  }
}

/** Says, for one name after another, whether it fits under its switch. @param {Geometry} geometry */
function roomFinder({ x, y, radius, fontSize }) {
  const taken = x.map((at, node) => ({ x: at, y: y[node], across: radius, down: radius }));
  return (/** @type {number} */ node, /** @type {string} */ text) => {
    const box = {
      x: x[node],
      y: y[node] + radius + 0.7 * fontSize,
      across: 0.32 * fontSize * text.length,
      down: fontSize / 2,
    };
    const free = taken.every(
      (other) =>
        Math.abs(other.x - box.x) > other.across + box.across || Math.abs(other.y - box.y) > other.down + box.down,
    );
    return free && taken.push(box) > 0;
  };
}
