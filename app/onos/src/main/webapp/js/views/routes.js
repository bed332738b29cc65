/** @import { Network } from "../network.js" */
import { get } from "../api.js";
import { byId, offer, paragraph, table } from "../dom.js";
import { count, ms, number, percent } from "../format.js";

/** Every next hop toward one switch, and the reasons at another. @implements {View} */
export class RoutesView {
  #destination = byId("destination", HTMLSelectElement);
  #at = byId("at", HTMLSelectElement);

  /** @param {Network} network */
  offer({ topology }) {
    const switches = topology.switches.map(({ id, name }) => ({ value: id, text: name }));
    offer(this.#destination, switches);
    offer(this.#at, switches);
  }

  /** The first pick is the destination, and later ones ask why. @param {string} id @param {boolean} anew */
  pick(id, anew) {
    const destination = anew || this.#destination.value === "" ? id : this.#destination.value;
    this.#destination.value = destination;
    this.#at.value = id === destination ? "" : id;
  }

  clear() {
    this.#destination.value = "";
    this.#at.value = "";
  }

  /** @param {Network} network @returns {Promise<Scene>} */
  async scene(network) {
    const [destination, at] = [this.#destination, this.#at].map(({ value }) =>
      network.topology.switches.findIndex(({ id }) => id === value),
    );
    if (destination < 0) {
      return {
        overlay: {},
        details: [
          paragraph("Click a switch to see every next hop toward it."),
          paragraph("Click a link to see its measurements, or to cut it."),
        ],
      };
    }
    /** @type {Values} */
    const values = await get("values", { destination: this.#destination.value });
    const arrows = values.switches
      .flatMap(({ candidates }) => candidates.filter(isUsed))
      .map(({ link, share }) => ({ link, share, exception: share === 0 }));
    const notes = values.switches.flatMap(({ switch: node, candidates }) => {
      const best = candidates.reduce((a, b) => (b.share > a.share ? b : a), candidates[0]);
      return best?.share > 0 && best.value !== null
        ? [{ node, text: number(Math.abs(best.value) < 10 ? best.value : Math.round(best.value)) }]
        : [];
    });
    const candidates = values.switches.find((entry) => entry.switch === at)?.candidates;
    const details = candidates
      ? [reasons(network, candidates, values.valueName)]
      : introduction(network.name(destination), values, arrows);
    if (!values.converged) {
      details.push(paragraph("Still learning: until then, traffic takes shortest paths."));
    }
    return { overlay: { arrows, notes, targets: [destination], sources: candidates ? [at] : [] }, details };
  }
}

/** @param {Candidate} candidate */
function isUsed({ share, sources }) {
  return share > 0 || sources > 0;
}

/** @param {string} destination @param {Values} values @param {{exception: boolean}[]} arrows @returns {HTMLElement[]} */
function introduction(destination, { valueName }, arrows) {
  const sentences = [
    arrows.length > 0
      ? `Arrows are the next hops toward ${destination}.`
      : `There are no routes toward ${destination}.`,
    arrows.some(({ exception }) => exception) ? "Only some hosts take a hollow one." : "",
    valueName && `Beside each switch: ${valueName}.`,
  ];
  return [
    paragraph(sentences.join(" ")),
    paragraph("Click another switch to see why it chose as it did. A double click makes it the destination."),
  ];
}

/** @param {Network} network @param {Candidate[]} all @param {string} valueName @returns {HTMLElement} */
function reasons(network, all, valueName) {
  const candidates = all.filter(({ link }) => link in network.topology.links);
  const rows = candidates.map((candidate) => {
    const { link, up, costMs, value, share, sources } = candidate;
    const traffic = [share > 0 ? percent(share) : "", sources > 0 ? count(sources, "host") : ""]
      .filter(Boolean)
      .join(" + ");
    return [network.farEnd(link), up ? ms(costMs) : "dead", number(value), isUsed(candidate) ? `✓ ${traffic}` : ""];
  });
  const learned = valueName ? valueName[0].toUpperCase() + valueName.slice(1) : "Learned value";
  return table(["Neighbour", "Link cost", learned, "Chosen"], rows, (row) => isUsed(candidates[row]));
}
