// The shelves of tiles. A tile's element lasts from one redraw to the next, and so do its picture and focus.

import { arrange, byId, make, say } from "./dom.js";
import { Tile } from "./tile.js";

export class Gallery {
  #root = byId("shelves");
  #shelves = new Map();
  #tiles = new Map();
  #stop = null;
  // The tiles that are on show, in order.
  shown = [];

  constructor(loader, open) {
    this.loader = loader;
    this.#root.addEventListener("click", ({ target }) => {
      if (target.closest(".tile")) open(target.closest(".tile").dataset.key);
    });
    this.#root.addEventListener("focusin", ({ target }) => target.matches(".tile") && this.#makeStop(target));
  }

  get elements() {
    return this.shown.map(({ key }) => this.#tiles.get(key).element);
  }

  get keysInView() {
    const isInView = ({ top, bottom }) => bottom > 0 && top < innerHeight;
    return this.elements.filter((tile) => isInView(tile.getBoundingClientRect())).map((tile) => tile.dataset.key);
  }

  elementOf(key) {
    const element = this.#tiles.get(key)?.element;
    return element?.isConnected ? element : null;
  }

  // `all` has every shelf of the game, and `shelves` has what to show of them.
  show(all, shelves, look) {
    const focused = this.shown.findIndex(({ key }) => this.elementOf(key) === document.activeElement);
    const focusedKey = this.shown[focused]?.key;
    this.#forgetAllBut(all);
    this.#root.style.setProperty("--scale", `${look.scale}px`);
    arrange(this.#root, shelves.map((shelf) => this.#shelf(shelf, look)));
    this.shown = shelves.flatMap(({ tiles }) => tiles);
    if (!this.#stop?.isConnected) this.#makeStop(this.elements[0]);
    if (focused >= 0 && document.activeElement === document.body) this.focus(look.renamed.get(focusedKey) ?? focusedKey, focused);
    arrange(byId("contents"), shelves.map(({ key }) => this.#shelves.get(key).entry));
  }

  // The tile with this key or, if it has gone, the one that stands where it did.
  focus(key, index) {
    (this.elementOf(key) ?? this.elements[index] ?? this.elements.at(-1) ?? byId("gallery")).focus({ preventScroll: !this.elementOf(key) });
  }

  #shelf({ key, name, about, tiles }, look) {
    if (!this.#shelves.has(key)) this.#shelves.set(key, emptyShelf());
    const shelf = this.#shelves.get(key);
    say(shelf.name, name);
    say(shelf.about, about);
    say(shelf.link.firstChild, name);
    say(shelf.link.lastChild, tiles.length.toLocaleString("en"));
    arrange(shelf.row, tiles.map((tile) => this.#tile(tile, look)));
    return shelf.element;
  }

  #tile(tile, look) {
    if (!this.#tiles.has(tile.key)) this.#tiles.set(tile.key, new Tile(tile.key, this.loader));
    this.#tiles.get(tile.key).show(tile, look);
    return this.#tiles.get(tile.key).element;
  }

  #forgetAllBut(shelves) {
    const keys = new Set(shelves.flatMap(({ tiles }) => tiles.map(({ key }) => key)));
    for (const [key, tile] of this.#tiles) {
      if (keys.has(key)) continue;
      tile.discard();
      this.#tiles.delete(key);
    }
  }

  // The whole gallery is one stop for the Tab key, and the arrow keys move within it.
  #makeStop(element) {
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = element;
    if (element) element.tabIndex = 0;
  }
}

function emptyShelf() {
  const [name, about, row] = [make("h2", { dir: "auto" }), make("p"), make("div", { className: "tiles" })];
  const element = make("section", { className: "shelf" }, make("header", {}, name, about), row);
  const link = make("button", { type: "button" }, make("span", { dir: "auto" }), make("span", { className: "count" }));
  link.addEventListener("click", () => {
    element.scrollIntoView();
    row.firstElementChild.focus({ preventScroll: true });
  });
  return { element, name, about, row, link, entry: make("li", {}, link) };
}
