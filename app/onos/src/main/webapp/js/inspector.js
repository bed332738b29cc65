/** @import { Network } from "./network.js" */
import { cause } from "./api.js";
import { byId, paragraph } from "./dom.js";
import { NetworkMap } from "./map.js";
import { LinkView } from "./views/link.js";
import { MulticastView } from "./views/multicast.js";
import { PathsView } from "./views/paths.js";
import { RoutesView } from "./views/routes.js";

/** Joins the map to the panel of details: what is picked in one shows in both. */
export class Inspector {
  #views = { routes: new RoutesView(), paths: new PathsView(), multicast: new MulticastView(), link: new LinkView() };
  #tabs = [...byId("views", HTMLElement).querySelectorAll("input")];
  #map = new NetworkMap(this);
  #turn = 0;
  /** @type {Network | undefined} */
  #network;

  constructor() {
    byId("inspector", HTMLElement).onchange = () => this.#refresh();
  }

  /** @param {Network} network */
  async show(network) {
    if (network !== this.#network) {
      this.#network = network;
      for (const view of Object.values(this.#views)) {
        view.offer(network);
      }
    }
    this.#map.show(network);
    await this.#refresh();
  }

  /** @param {number} node @param {boolean} anew */
  pickSwitch(node, anew) {
    const { switches = [], hosts = [] } = this.#network?.topology ?? {};
    if (this.#current() === "paths") {
      this.#views.paths.pick(hosts.find((host) => host.switch === node)?.mac ?? "");
    } else {
      this.#open("routes");
      this.#views.routes.pick(switches[node].id, anew);
    }
    this.#refresh();
  }

  /** @param {number} link */
  pickCable(link) {
    this.#open("link");
    this.#views.link.pick(this.#network?.cableKey(link) ?? "");
    this.#refresh();
  }

  clear() {
    this.#views[this.#current()].clear();
    this.#refresh();
  }

  #current() {
    return /** @type {"routes" | "paths" | "multicast" | "link"} */ (this.#tabs.find((tab) => tab.checked)?.value);
  }

  /** @param {string} name */
  #open(name) {
    for (const tab of this.#tabs) {
      tab.checked = tab.value === name;
    }
  }

  async #refresh() {
    for (const tab of this.#tabs) {
      byId(`${tab.value}-pickers`, HTMLElement).hidden = !tab.checked;
    }
    if (this.#network === undefined) {
      return;
    }
    const turn = ++this.#turn;
    const { overlay, details } = await this.#views[this.#current()]
      .scene(this.#network)
      .catch((failure) => ({ overlay: {}, details: [paragraph(`Not available: ${cause(failure)}.`)] }));
    // A slow answer to an earlier choice must not replace a later one's.
    if (turn === this.#turn) {
      this.#map.overlay(overlay);
      byId("details", HTMLElement).replaceChildren(...details);
    }
  }
}
