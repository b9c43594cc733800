// A table on which to shuffle decks together and draw sample hands. Each card is in the pile as often as it prints.

import { arrange, byId, counted, make, say } from "./dom.js";
import { extent } from "./face.js";
import { facesOf } from "./shelves.js";
import { Tile } from "./tile.js";

const SPACING_PX = 26;
const LEAST_SCALE = 2.1;

export class Hands {
  #decks = [];
  #unchosen = null;
  #offered = "";
  #shuffled = "";
  #pile = [];
  #hand = [];
  #tiles = [];
  #look = null;

  // `changed` has the page show itself again, and `open` enlarges a card.
  constructor(loader, changed, open) {
    this.loader = loader;
    const on = (id, type, act) => byId(id).addEventListener(type, (event) => (act(event), changed()));
    on("deal", "click", () => this.#deal());
    on("hand-size", "input", () => this.#deal());
    on("draw", "click", () => this.#hand.push(...this.#pile.splice(0, 1)));
    on("hand-decks", "input", ({ target }) => this.#unchosen[target.checked ? "delete" : "add"](target.value));
    byId("hand").addEventListener("click", ({ target }) => target.closest(".tile") && open(target.closest(".tile").dataset.key));
  }

  get keys() {
    return [...new Set(this.#hand)];
  }

  elementOf(key) {
    return this.#tiles[this.#hand.indexOf(key)]?.element;
  }

  // The hand lasts through edits, until the pile would hold other cards.
  show(decks, look) {
    [this.#decks, this.#look] = [decks, look];
    if (decks.length) this.#unchosen ??= new Set(decks.map(({ key }) => key).filter((key) => key !== largest(decks).key));
    this.#offer();
    if (String(this.#copies()) !== this.#shuffled) this.#deal();
    for (const spare of this.#tiles.splice(this.#hand.length)) spare.discard();
    this.#look = { ...look, scale: this.#scale() };
    byId("hand").style.setProperty("--scale", `${this.#look.scale}px`);
    arrange(byId("hand"), this.#hand.map((key, index) => this.#tile(key, index)));
    const counts = `${counted(this.#hand.length, "card")} in the hand, ${this.#pile.length.toLocaleString("en")} left to draw`;
    say(byId("pile"), this.#hand.length ? counts : "Choose a deck to draw from.");
    byId("draw").ariaDisabled = this.#pile.length ? null : "true";
  }

  // The whole hand in one row, unless that would make it too small to read.
  #scale() {
    const mm = this.#hand.reduce((sum, key) => sum + extent(facesOf(this.#look.tiles.get(key), "front"), this.#look).width, 0);
    const fitted = (byId("hand").clientWidth - SPACING_PX * (this.#hand.length + 1)) / mm;
    return Math.min((Math.max(fitted, LEAST_SCALE) * this.#look.zoom) / 100, this.#look.scale);
  }

  #offer() {
    const offered = JSON.stringify(this.#decks.map(({ key, name }) => [key, name]));
    if (offered === this.#offered) return;
    this.#offered = offered;
    const box = (key) => make("input", { type: "checkbox", value: key, checked: !this.#unchosen.has(key) });
    byId("hand-decks").replaceChildren(...this.#decks.map(({ key, name }) => make("label", {}, box(key), make("span", { dir: "auto" }, name))));
  }

  #copies() {
    const chosen = this.#decks.filter(({ key }) => !this.#unchosen.has(key));
    return chosen.flatMap(({ tiles }) => tiles.flatMap(({ key, count }) => Array(count).fill(key)));
  }

  #deal() {
    const copies = this.#copies();
    this.#shuffled = String(copies);
    this.#pile = shuffled(copies);
    const { valueAsNumber, min, max } = byId("hand-size");
    this.#hand = this.#pile.splice(0, Math.min(Math.max(valueAsNumber || min, min), max));
  }

  #tile(key, index) {
    const tile = (this.#tiles[index] ??= new Tile(key, this.loader));
    Object.assign(tile.element, { tabIndex: 0 }).dataset.key = key;
    tile.show({ ...this.#look.tiles.get(key), count: 1, notices: [] }, { ...this.#look, sides: "front" });
    return tile.element;
  }
}

// The deck that hands are likeliest to come from.
function largest(decks) {
  const size = ({ tiles, pieces }) => (pieces ? 0 : tiles.reduce((sum, { count }) => sum + count, 0));
  return decks.reduce((best, deck) => (size(deck) > size(best) ? deck : best));
}

// Fisher and Yates's shuffle, in which every order is as likely.
export function shuffled(cards, random = Math.random) {
  const order = [...cards];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
