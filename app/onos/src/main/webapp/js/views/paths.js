/** @import { Network } from "../network.js" */
import { get } from "../api.js";
import { byId, offer, paragraph, table } from "../dom.js";
import { ms, percent } from "../format.js";

/** The paths from one host to another. @implements {View} */
export class PathsView {
  #from = byId("from", HTMLSelectElement);
  #to = byId("to", HTMLSelectElement);

  /** @param {Network} network */
  offer({ topology }) {
    const hosts = topology.hosts.map(({ mac, name }) => ({ value: mac, text: name }));
    offer(this.#from, hosts);
    offer(this.#to, hosts);
  }

  /** Picks take turns as sender and receiver. @param {string} mac */
  pick(mac) {
    if (this.#from.value === "" || this.#to.value !== "") {
      this.#from.value = mac;
      this.#to.value = "";
    } else {
      this.#to.value = mac;
    }
  }

  clear() {
    this.#from.value = "";
    this.#to.value = "";
  }

  /** @param {Network} network @returns {Promise<Scene>} */
  async scene(network) {
    const [sources, targets] = [this.#from, this.#to].map(({ value }) =>
      network.topology.hosts.filter(({ mac }) => mac === value).map((host) => host.switch),
    );
    if (sources.length === 0 || targets.length === 0) {
      return { overlay: { sources, targets }, details: [paragraph("Choose two hosts, or click their switches.")] };
    }
    /** @type {Paths} */
    const { reachable, links, paths } = await get("path", { from: this.#from.value, to: this.#to.value });
    const rows = paths.map(({ switches, share, delayMs }) => [
      switches.map((node) => network.name(node)).join(" › "),
      String(switches.length - 1),
      ms(delayMs),
      percent(share),
    ]);
    return {
      overlay: { arrows: links, sources, targets },
      details: [
        reachable ? table(["Path", "Hops", "Delay", "Share"], rows) : paragraph("There is no path between them."),
      ],
    };
  }
}
