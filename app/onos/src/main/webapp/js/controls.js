import { cause, get, send } from "./api.js";
import { byId, html, say, set } from "./dom.js";

const REFUSAL_SHOWN_MS = 8000;

/** After a touch, the slider shows the user's wish for this long, while the lab takes it up. */
const SLIDER_HELD_MS = 2000;

let refusalTimer = 0;

/** Asks the controller for a change, and shows why if it is refused. @param {"PUT" | "POST"} method @param {string} resource @param {object} [body] */
export async function command(method, resource, body) {
  clearTimeout(refusalTimer);
  say("refusal", "");
  try {
    await send(method, resource, body);
  } catch (failure) {
    say("refusal", `Not done: ${cause(failure)}.`);
    refusalTimer = setTimeout(() => say("refusal", ""), REFUSAL_SHOWN_MS);
  }
}

/** The mode, the load and the reset. They show what the controller says, whoever changed it. */
export class Controls {
  #modes = byId("modes", HTMLElement);
  #slider = byId("load", HTMLInputElement);
  #touchedMs = Number.NEGATIVE_INFINITY;

  constructor() {
    byId("reset", HTMLElement).onclick = () => command("POST", "reset");
    this.#slider.oninput = () => {
      this.#touchedMs = performance.now();
      say("load-value", this.#slider.valueAsNumber.toFixed(2));
    };
    this.#slider.onchange = () => command("PUT", "load", { load: this.#slider.valueAsNumber });
  }

  /** Buttons, not radios: an arrow key on its way past a mode must not switch to it. */
  async listModes() {
    /** @type {Catalog} */
    const { modes } = await get("parameters");
    this.#modes.replaceChildren(
      ...modes.map(({ name, description }) => {
        const button = html("button", { type: "button", value: name, title: description }, name);
        button.onclick = () => command("PUT", "settings", { mode: name });
        return button;
      }),
    );
  }

  /** @param {State} state */
  show({ status, load }) {
    for (const button of this.#modes.querySelectorAll("button")) {
      set(button, { "aria-pressed": String(button.value === status.mode) });
    }
    byId("load-control", HTMLElement).hidden = load === null;
    if (load !== null && performance.now() - this.#touchedMs > SLIDER_HELD_MS && !this.#slider.matches(":active")) {
      const share = load.requested ?? load.current;
      this.#slider.valueAsNumber = share;
      say("load-value", share.toFixed(2));
    }
  }
}
