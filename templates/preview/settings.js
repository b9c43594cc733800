// The switches. They are kept in the page's address, so that they outlast a reload.

import { byId, make } from "./dom.js";
import { editionOf } from "./server.js";

const FLAGS = ["trim", "bleed", "safe", "lowInk"];
const VALUES = ["tab", "search", "only", "zoom", "sides", "lang", "beside", "vision"];

export class Settings {
  #form = byId("settings");
  #defaults = {};

  constructor(changed) {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    byId("more").addEventListener("click", ({ currentTarget: button }) => {
      button.ariaExpanded = String(button.ariaExpanded !== "true");
    });
    document.addEventListener("input", ({ target }) => {
      if (target.form !== this.#form) return;
      this.#remember();
      changed(target.name);
    });
  }

  get values() {
    const fields = this.#form.elements;
    const flags = FLAGS.map((name) => [name, fields[name].checked]);
    return Object.fromEntries([...flags, ...VALUES.map((name) => [name, fields[name].value])]);
  }

  // The chosen language, and then any that is beside it.
  get editions() {
    const { lang, beside, lowInk } = this.values;
    return (beside ? [lang, beside] : [lang]).map((code) => editionOf(code, lowInk));
  }

  // The command line says where the switches start, and the address says where they were left.
  start({ language, lowInk }) {
    this.#defaults = { ...this.values, lang: language, lowInk };
    const left = Object.fromEntries(new URLSearchParams(location.search));
    const values = { ...this.#defaults, ...left };
    this.offerLanguages([], values);
    for (const name of FLAGS) this.#form.elements[name].checked = String(values[name]) === "true";
    for (const name of VALUES) this.#form.elements[name].value = values[name];
  }

  set(values) {
    for (const [name, value] of Object.entries(values)) this.#form.elements[name].value = value;
    this.#remember();
  }

  // The first language is the game's own, which goes by a blank so that it can be chosen before it is known.
  offerLanguages(languages, chosen = this.values) {
    const named = languages.map(([code, name]) => [code, code === "pseudo" ? name : `${name} (${code})`]);
    const own = named[0] ?? ["", "The game's own"];
    const lang = chosen.lang === own[0] ? "" : chosen.lang;
    offer(this.#form.elements.lang, [["", own[1]], ...named.slice(1)], lang);
    offer(this.#form.elements.beside, [["", "Nothing"], ...named], chosen.beside);
  }

  #remember() {
    const moved = Object.entries(this.values).filter(([name, value]) => value !== this.#defaults[name]);
    history.replaceState(null, "", moved.length ? `?${new URLSearchParams(moved)}` : "/");
  }
}

function offer(select, choices, chosen) {
  const all = choices.some(([code]) => code === chosen) ? choices : [...choices, [chosen, chosen]];
  // Rebuilding the list would close it under the pointer.
  if (select.dataset.offered !== String(all)) {
    select.dataset.offered = String(all);
    select.replaceChildren(...all.map(([value, text]) => make("option", { value }, text)));
  }
  select.value = chosen;
}
