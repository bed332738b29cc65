import { get } from "./api.js";

/** The topology, where to draw it, and its latest measurements. */
export class Network {
  /** @type {Readings | undefined} */
  readings;

  /** The lesser wait of the last two readings, by link: one late probe is no queue. @type {number[]} */
  standingQueueMs = [];

  /** @param {Topology} topology @param {Layout} layout */
  constructor(topology, layout) {
    this.topology = topology;
    this.layout = layout;
    /** One link of each cable. */
    this.cables = [...topology.links.keys()].filter((link) => this.cableOf(link) === link);
    /** The cables between the same two switches, by link. @type {number[][]} */
    this.bundles = [];
    /** @type {Map<string, number[]>} */
    const byEnds = new Map();
    topology.links.forEach(({ from, to }, link) => {
      const ends = `${Math.min(from, to)} ${Math.max(from, to)}`;
      const bundle = byEnds.get(ends) ?? [];
      byEnds.set(ends, bundle);
      this.bundles[link] = bundle;
      if (this.cableOf(link) === link) {
        bundle.push(link);
      }
    });
  }

  /**
   * Asks for a new layout only if the drawing has changed. Undefined if the network grew between the two answers.
   * @param {Topology} topology @param {Network | undefined} previous
   */
  static async of(topology, previous) {
    const same = previous !== undefined && shape(previous.topology) === shape(topology);
    /** @type {Layout} */
    const layout = same ? previous.layout : await get("layout");
    return layout.x.length === topology.switches.length ? new Network(topology, layout) : undefined;
  }

  /** @param {Readings} readings */
  measure(readings) {
    const before = this.readings?.queueMs ?? readings.queueMs;
    this.standingQueueMs = readings.queueMs.map((waitMs, link) => Math.min(waitMs ?? 0, before[link] ?? 0));
    this.readings = readings;
  }

  /** @param {number} link */
  cableOf(link) {
    const { reverse } = this.topology.links[link];
    return reverse >= 0 && reverse < link ? reverse : link;
  }

  /** A cable's links. @param {number} link */
  directions(link) {
    return [link, this.topology.links[link].reverse].filter((one) => one >= 0);
  }

  /** An answer may name a switch that the page has not heard of yet. @param {number} node */
  name(node) {
    return this.topology.switches[node]?.name ?? "?";
  }

  /** The switch at a link's far end, and the port if several links lead there. @param {number} link */
  farEnd(link) {
    const { to, fromPort } = this.topology.links[link];
    return this.name(to) + (this.bundles[link].length > 1 ? ` (port ${fromPort})` : "");
  }

  /** @param {number} link @param {string} between */
  linkName(link, between) {
    return `${this.name(this.topology.links[link].from)} ${between} ${this.farEnd(link)}`;
  }

  /** Names a cable in a way that outlasts the controller, whose numbers do not. @param {number} link */
  cableKey(link) {
    const { from, to, fromPort, toPort } = this.topology.links[link];
    const { switches } = this.topology;
    return [`${switches[from].id}/${fromPort}`, `${switches[to].id}/${toPort}`].sort().join(" ");
  }
}

/** @param {Topology} topology */
function shape({ switches, links }) {
  return JSON.stringify([switches.map(({ id, x, y }) => [id, x, y]), links]);
}
