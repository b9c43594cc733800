// A card or a page in the gallery, with its name, its marks and its problems.

import { counted, make } from "./dom.js";
import { Faces, extent } from "./face.js";
import { facesOf } from "./shelves.js";

const MOST_PINS = 2;

export class Tile {
  #caption = make("span", { className: "caption" });
  #pins = make("span", { className: "pins" });
  #written = "";
  #sized = "";

  constructor(key, loader) {
    this.faces = new Faces(make("span", { className: "faces" }), loader);
    const parts = [this.faces.element, this.#caption, this.#pins];
    this.element = make("button", { type: "button", className: "tile", tabIndex: -1 }, ...parts);
    this.element.dataset.key = key;
  }

  show(tile, look) {
    const faces = facesOf(tile, look.sides);
    this.faces.show(faces, look);
    this.#size(faces, look);
    const written = JSON.stringify([tile.name, tile.count, tile.mark, tile.stale, tile.notices]);
    if (written === this.#written) return;
    this.#written = written;
    const worst = ["error", "warning", "note"].find((kind) => tile.notices.some(({ severity }) => severity === kind));
    Object.assign(this.element.dataset, { mark: tile.mark, severity: worst ?? "" });
    this.#caption.replaceChildren(...caption(tile));
    this.#pins.replaceChildren(...pins(tile.notices));
  }

  // With its size stated, the browser need not lay out a tile that is far from the window.
  #size(faces, look) {
    const { width, height } = extent(faces, look);
    const labelled = faces.some(({ language }) => language);
    const size = `--across: ${width}; --down: ${height}; --faces: ${faces.length}; --labelled: ${Number(labelled)}`;
    if (size !== this.#sized) this.element.style.cssText = this.#sized = size;
  }

  discard() {
    this.faces.show([]);
  }
}

function caption({ name, count, mark, stale }) {
  return [
    make("span", { className: "name", dir: "auto" }, name),
    count > 1 && make("span", { className: "count" }, `×${count}`),
    mark && make("span", { className: "badge" }, mark),
    stale && make("span", { className: "badge stale" }, "last good"),
  ].filter(Boolean);
}

function pins(notices) {
  const shown = notices.slice(0, MOST_PINS).map(({ severity, place, message }) => {
    // The caption has already said which card it is.
    const fault = message.replace(/^card '.*?': /, "");
    return make("span", { className: `pin ${severity}` }, make("code", {}, place), make("span", {}, fault));
  });
  const rest = notices.length - shown.length;
  return rest ? [...shown, make("span", { className: "more" }, counted(rest, "more problem"))] : shown;
}
