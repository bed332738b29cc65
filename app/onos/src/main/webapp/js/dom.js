// Names come from users' files. They enter the page through these functions alone, and only ever as text.

/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} T @param {string} id @param {new () => T} kind @returns {T} */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new TypeError(`the page lacks #${id}`);
  }
  return found;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** Leaves alone what is already so, which spares the browser a repaint. @template {Element} T @param {T} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/** Shows a text, or hides its element if it is empty. A screen reader hears only changes. @param {string} id @param {string} text */
export function say(id, text) {
  const element = byId(id, HTMLElement);
  element.hidden = text === "";
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @param {string} text */
export function paragraph(text) {
  return html("p", {}, text);
}

/** @param {string[]} headings @param {string[][]} rows @param {(row: number) => boolean} [chosen] */
export function table(headings, rows, chosen = () => false) {
  const line = (/** @type {string[]} */ cells, /** @type {number} */ row) =>
    html("tr", chosen(row) ? { class: "chosen" } : {}, ...cells.map((cell) => html("td", {}, cell)));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", {}, heading)))),
    html("tbody", {}, ...rows.map(line)),
  );
}

/** Fills a picker, and keeps its choice if that is still there. @param {HTMLSelectElement} picker @param {{value: string, text: string}[]} choices */
export function offer(picker, choices) {
  const signature = JSON.stringify(choices);
  if (offered.get(picker) !== signature) {
    offered.set(picker, signature);
    const chosen = picker.value;
    const sorted = choices.toSorted((a, b) => NATURAL_ORDER.compare(a.text, b.text));
    picker.replaceChildren(
      new Option("–", ""),
      ...sorted.map(({ text, value }) => new Option(text, value, false, value === chosen)),
    );
  }
}

/** @type {WeakMap<HTMLSelectElement, string>} */
const offered = new WeakMap();
const NATURAL_ORDER = new Intl.Collator(undefined, { numeric: true });

/** The size of the page's text in pixels, which follows the window's. */
export function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
