/** @import { Network } from "../network.js" */
import { command } from "../controls.js";
import { byId, offer, paragraph, say, table } from "../dom.js";
import { ms, percent, rate } from "../format.js";

/** One cable's measurements, and the button that cuts it. @implements {View} */
export class LinkView {
  #cable = byId("cable", HTMLSelectElement);
  #button = byId("cut", HTMLButtonElement);

  /** @param {Network} network */
  offer(network) {
    offer(
      this.#cable,
      network.cables.map((link) => ({ value: network.cableKey(link), text: network.linkName(link, "–") })),
    );
  }

  /** @param {string} key */
  pick(key) {
    this.#cable.value = key;
  }

  clear() {
    this.#cable.value = "";
  }

  /** @param {Network} network @returns {Promise<Scene>} */
  async scene(network) {
    const { readings } = network;
    const cable = network.cables.find((link) => network.cableKey(link) === this.#cable.value);
    this.#button.disabled = cable === undefined;
    if (cable === undefined || readings === undefined) {
      return { overlay: {}, details: [paragraph("Choose a link, or click one.")] };
    }
    const cut = readings.cut[cable];
    say("cut", cut ? "Restore" : "Cut");
    this.#button.onclick = () => command("POST", `links/${cable}/${cut ? "restore" : "cut"}`);
    const rows = network
      .directions(cable)
      .map((link) => [
        network.linkName(link, "›"),
        readings.up[link]
          ? percent(readings.smoothUtilization[link])
          : cut
            ? "cut"
            : readings.silent[link]
              ? "silent"
              : "down",
        rate(readings.capacityBps[link]),
        ms(readings.propagationMs[link]),
        ms(readings.queueMs[link]),
        percent(readings.lossRatio[link]),
      ]);
    return {
      overlay: { selectedLink: cable },
      details: [table(["Direction", "Load", "Capacity", "Propagation", "Queue", "Loss"], rows)],
    };
  }
}
