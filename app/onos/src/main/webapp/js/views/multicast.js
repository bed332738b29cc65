/** @import { Network } from "../network.js" */
import { get } from "../api.js";
import { byId, offer, paragraph, table } from "../dom.js";
import { ms, number } from "../format.js";

/** The trees of one multicast group. @implements {View} */
export class MulticastView {
  #group = byId("group", HTMLSelectElement);

  /** Groups come and go without the topology, so each scene lists them. */
  offer() {}

  clear() {
    this.#group.value = "";
  }

  /** @param {Network} network @returns {Promise<Scene>} */
  async scene(network) {
    /** @type {{groups: Group[]}} */
    const { groups } = await get("groups");
    const wasEmpty = this.#group.options.length <= 1;
    offer(
      this.#group,
      groups.map(({ group }) => ({ value: group, text: group })),
    );
    if (wasEmpty && groups.length > 0) {
      this.#group.selectedIndex = 1;
    }
    const chosen = groups.find(({ group }) => group === this.#group.value);
    if (chosen === undefined) {
      return {
        overlay: {},
        details: [paragraph(groups.length > 0 ? "Choose a group." : "No host has joined a group.")],
      };
    }
    const { members, trees, delayBoundMs } = chosen;
    const names = (/** @type {number[]} */ nodes) => nodes.map((node) => network.name(node)).join(", ") || "–";
    const rows = trees.map((tree) => [
      tree.source,
      String(tree.links.length),
      number(tree.cost),
      ms(tree.maxDelayMs),
      names(tree.late),
      names(tree.unreachable),
    ]);
    return {
      overlay: {
        arrows: trees.flatMap(({ links }) => links).map((link) => ({ link, share: 1 })),
        sources: trees.map((tree) => tree.switch),
        targets: members.map((member) => member.switch),
      },
      details: [
        trees.length > 0
          ? table(["Source", "Links", "Cost", "Longest delay", "Late", "Cut off"], rows)
          : paragraph("Nobody sends to it yet."),
        paragraph(
          `Members: ${members.map(({ host }) => host).join(", ") || "none"}.${delayBoundMs === null ? "" : ` Delay bound: ${ms(delayBoundMs)}.`}`,
        ),
      ],
    };
  }
}
