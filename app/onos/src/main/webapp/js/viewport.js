import { byId, set } from "./dom.js";

const MOST_ZOOM = 40;
const ZOOM_STEP = 1.6;
const DRAG_PIXELS = 5;

/** Zooms and pans the map. The origin is the middle of the network; symbols keep a readable size at any zoom. */
export class Viewport {
  zoom = 1;
  #x = 0;
  #y = 0;
  #dragged = 0;
  #frame = 0;
  #map;
  #redraw;

  /** @param {SVGSVGElement} map @param {() => void} redraw */
  constructor(map, redraw) {
    this.#map = map;
    this.#redraw = redraw;
    new ResizeObserver(() => this.#changed()).observe(byId("map-frame", HTMLElement));
    byId("zoom-in", HTMLElement).onclick = () => this.#zoomBy(ZOOM_STEP, 0, 0);
    byId("zoom-out", HTMLElement).onclick = () => this.#zoomBy(1 / ZOOM_STEP, 0, 0);
    byId("zoom-fit", HTMLElement).onclick = () => this.#zoomBy(0, 0, 0);
    map.addEventListener("wheel", (event) => {
      event.preventDefault();
      const { left, top, width, height } = map.getBoundingClientRect();
      this.#zoomBy(2 ** (-event.deltaY / 400), event.clientX - left - width / 2, event.clientY - top - height / 2);
    });
    map.addEventListener("pointerdown", () => {
      this.#dragged = 0;
    });
    map.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && this.zoom > 1) {
        this.#dragged += Math.hypot(event.movementX, event.movementY);
        this.#moveTo(this.#x - event.movementX, this.#y - event.movementY);
      }
    });
    // The end of a drag is no click.
    map.addEventListener("click", (event) => this.#dragged > DRAG_PIXELS && event.stopImmediatePropagation(), true);
  }

  /** Brings a point into view. @param {number} x @param {number} y */
  reveal(x, y) {
    const { clientWidth, clientHeight } = this.#map;
    if (this.zoom > 1 && Math.max(Math.abs(x - this.#x) / clientWidth, Math.abs(y - this.#y) / clientHeight) > 0.45) {
      this.#moveTo(x, y);
    }
  }

  /** Keeps in place what lies at an offset from the middle. @param {number} factor @param {number} x @param {number} y */
  #zoomBy(factor, x, y) {
    const zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    this.#x = zoom === 1 ? 0 : ((this.#x + x) * zoom) / this.zoom - x;
    this.#y = zoom === 1 ? 0 : ((this.#y + y) * zoom) / this.zoom - y;
    this.zoom = zoom;
    this.#changed();
  }

  #changed() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#moveTo(this.#x, this.#y);
      this.#redraw();
    });
  }

  /** @param {number} x @param {number} y */
  #moveTo(x, y) {
    const { clientWidth: width, clientHeight: height } = this.#map;
    this.#x = x;
    this.#y = y;
    set(this.#map, { viewBox: `${x - width / 2} ${y - height / 2} ${width} ${height}` });
  }
}
