import { cause, get, send } from "./api.js";
import { byId, html, say } from "./dom.js";

/** The dialog for the parameters of the present mode, and for those that all modes share. */
export class ParameterDialog {
  #dialog = byId("parameters", HTMLDialogElement);
  /** @type {{parameter: Parameter, input: HTMLInputElement | HTMLSelectElement}[]} */
  #fields = [];

  constructor() {
    byId("open-parameters", HTMLElement).onclick = () => this.#attempt(() => this.#open());
    byId("parameters-cancel", HTMLElement).onclick = () => this.#dialog.close();
    byId("parameters-defaults", HTMLElement).onclick = () => {
      for (const { parameter, input } of this.#fields) {
        input.value = parameter.default;
      }
    };
    byId("parameters-form", HTMLElement).onsubmit = (event) => {
      event.preventDefault();
      this.#attempt(() => this.#apply());
    };
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    say("parameters-refusal", "");
    try {
      await action();
    } catch (failure) {
      say("parameters-refusal", `Nothing was changed: ${cause(failure)}.`);
    }
  }

  async #open() {
    const list = byId("parameter-fields", HTMLElement);
    this.#fields = [];
    list.replaceChildren();
    this.#dialog.showModal();
    /** @type {Catalog} */
    const { modes, parameters } = await get("parameters");
    const mode = parameters.find(({ name }) => name === "mode")?.value;
    const own = modes.find(({ name }) => name === mode)?.parameters ?? [];
    const unshared = ["mode", ...modes.flatMap((each) => each.parameters)];
    list.append(
      ...this.#section(
        `Of ${mode}`,
        parameters.filter(({ name }) => own.includes(name)),
      ),
      ...this.#section(
        "Of every mode",
        parameters.filter(({ name }) => !unshared.includes(name)),
      ),
    );
    this.#fields[0]?.input.focus();
  }

  /** @param {string} title @param {Parameter[]} parameters */
  #section(title, parameters) {
    const rows = parameters.map((parameter) => {
      const { name, description, accepted, choices } = parameter;
      const input =
        choices.length > 0
          ? html("select", { name }, ...choices.map((choice) => new Option(choice)))
          : html("input", { name, type: "text", title: accepted });
      input.value = parameter.value;
      this.#fields.push({ parameter, input });
      return html("label", {}, name, input, html("small", {}, description));
    });
    return rows.length === 0 ? [] : [html("h3", {}, title), ...rows];
  }

  async #apply() {
    const changed = this.#fields.filter(({ parameter, input }) => input.value !== parameter.value);
    if (changed.length > 0) {
      await send("PUT", "settings", Object.fromEntries(changed.map(({ input }) => [input.name, input.value])));
    }
    this.#dialog.close();
  }
}
