/** @import { Network } from "./network.js" */
import { byId, svg } from "./dom.js";
import { percent } from "./format.js";
import { Geometry } from "./geometry.js";
import { LinkLayer } from "./link-layer.js";
import { SwitchLayer } from "./switch-layer.js";
import { Viewport } from "./viewport.js";

/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The network, with a view's overlay on it. */
export class NetworkMap {
  #map = byId("map", SVGSVGElement);
  #viewport = new Viewport(this.#map, () => this.#rebuild());
  #arrows = svg("g", { class: "mark" });
  #notes = svg("g", { class: "mark" });
  /** @type {Overlay} */
  #overlay = {};
  /** @type {Network | undefined} */
  #network;
  /** @type {{geometry: Geometry, links: LinkLayer, switches: SwitchLayer} | undefined} */
  #drawn;

  /** @param {{pickSwitch(node: number, anew: boolean): void, pickCable(link: number): void, clear(): void}} listener */
  constructor(listener) {
    this.#map.addEventListener("click", ({ target, detail, shiftKey }) => {
      const hit = target instanceof Element ? target.closest("[data-switch], [data-link]") : null;
      if (!(hit instanceof SVGElement)) {
        listener.clear();
      } else if (hit.dataset.switch) {
        listener.pickSwitch(Number(hit.dataset.switch), detail > 1 || shiftKey);
      } else {
        listener.pickCable(Number(hit.dataset.link));
      }
    });
    this.#map.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      const node = this.#drawn?.switches.focused() ?? -1;
      if (this.#drawn === undefined || node < 0) {
        return;
      }
      if (direction) {
        const next = this.#drawn.switches.beside(node, direction);
        this.#drawn.switches.focus(next);
        this.#viewport.reveal(this.#drawn.geometry.x[next], this.#drawn.geometry.y[next]);
      } else if (event.key === "Enter" || event.key === " ") {
        listener.pickSwitch(node, event.shiftKey);
      } else if (event.key === "Escape") {
        listener.clear();
      } else {
        return;
      }
      event.preventDefault();
    });
  }

  /** @param {Network} network */
  show(network) {
    if (network === this.#network) {
      this.#drawn?.links.update();
    } else {
      // A restarted app numbers switches and links anew, so the old overlay would mark the wrong ones.
      if (network.layout !== this.#network?.layout) {
        this.#overlay = {};
      }
      this.#network = network;
      this.#rebuild();
      byId("no-switches", HTMLElement).hidden = network.topology.switches.length > 0;
    }
  }

  /** @param {Overlay} overlay */
  overlay(overlay) {
    if (JSON.stringify(overlay) !== JSON.stringify(this.#overlay)) {
      this.#overlay = overlay;
      this.#drawOverlay();
    }
  }

  #rebuild() {
    if (this.#network === undefined) {
      return;
    }
    const focused = this.#drawn?.switches.focused() ?? -1;
    const geometry = new Geometry(this.#network, this.#map.clientWidth, this.#map.clientHeight, this.#viewport.zoom);
    const links = new LinkLayer(geometry);
    const switches = new SwitchLayer(geometry);
    this.#drawn = { geometry, links, switches };
    this.#map.replaceChildren(links.element, this.#arrows, switches.element, this.#notes);
    links.update();
    this.#drawOverlay();
    if (focused >= 0) {
      switches.focus(focused);
    }
  }

  #drawOverlay() {
    if (this.#drawn === undefined) {
      return;
    }
    const { geometry, links, switches } = this.#drawn;
    links.highlight(this.#overlay);
    switches.highlight(this.#overlay);
    // An overlay may be a moment newer or older than the topology.
    const arrows = (this.#overlay.arrows ?? []).filter(({ link }) => link in geometry.network.topology.links);
    const notes = (this.#overlay.notes ?? []).filter(({ node }) => node in geometry.x);
    this.#arrows.replaceChildren(
      ...arrows.map(({ link, share, exception }) =>
        svg("path", {
          class: exception ? "arrow exception" : "arrow",
          "data-arrow": link,
          d: geometry.arrow(link, share),
        }),
      ),
    );
    const number = { class: "note halo", "font-size": 0.92 * geometry.fontSize };
    const numbers = [
      ...arrows
        .filter(({ share }) => share > 0 && share < 0.995)
        .map(({ link, share }) =>
          svg("text", { ...number, ...geometry.point(link, 0.47 * geometry.length(link), 0) }, percent(share)),
        ),
      ...notes.map(({ node, text }) =>
        svg(
          "text",
          {
            ...number,
            class: "value halo",
            x: geometry.x[node] + 0.6 * geometry.radius,
            y: geometry.y[node] - geometry.radius - 0.3 * geometry.fontSize,
          },
          text,
        ),
      ),
    ];
    this.#notes.replaceChildren(...(geometry.roomForNumbers ? numbers : []));
  }
}
