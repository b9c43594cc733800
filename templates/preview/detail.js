// One card or page, larger than in the gallery, with its fields and problems.

import { byId, make, say } from "./dom.js";
import { Faces, extent } from "./face.js";
import { Pointer } from "./pointer.js";
import { notice } from "./problems.js";
import { distinct, facesOf } from "./shelves.js";

// detail.css has this gap and padding too.
const MARGIN_PX = 24;
const MOST_SCALE = 12;
const LEAST_ENLARGEMENT = 1.2;
const ZOOM_STEP = 1.25;
const [LEAST_STEPS, MOST_STEPS] = [-3, 6];

export class Detail {
  #dialog = byId("detail");
  #tile = null;
  #index = 0;
  #steps = 0;
  #look = null;

  // `closed` is told the tile's key, and where it last stood among those on show.
  constructor(loader, closed) {
    Object.assign(this, { loader, faces: new Faces(byId("detail-faces"), loader), pointer: new Pointer(byId("detail-faces")) });
    const actions = { ArrowLeft: () => this.#step(-1), ArrowRight: () => this.#step(1), "+": () => this.#zoom(1), "-": () => this.#zoom(-1) };
    for (const button of this.#dialog.querySelectorAll("[aria-keyshortcuts]")) {
      button.addEventListener("click", actions[button.getAttribute("aria-keyshortcuts")]);
    }
    this.#dialog.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (!(ctrlKey || metaKey || altKey)) actions[key === "=" ? "+" : key]?.();
    });
    byId("detail-close").addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.#dialog.close());
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return;
      this.faces.show([]);
      this.#steps = 0;
      closed(this.#tile.key, this.#index);
    });
  }

  get keysInView() {
    return this.#dialog.open ? [this.#tile.key] : null;
  }

  open(key) {
    this.#tile = this.#look.tiles.get(key);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.show(this.#look);
    this.loader.refresh();
  }

  // The tile stays, whatever becomes of it in the gallery. `look.renamed` leads from a key that has gone to its new one.
  show(look) {
    this.#look = look;
    if (!this.#dialog.open) return;
    const current = look.tiles.get(this.#tile.key) ?? look.tiles.get(look.renamed.get(this.#tile.key));
    const tile = (this.#tile = current ?? this.#tile);
    if (look.order.includes(tile.key)) this.#index = look.order.indexOf(tile.key);
    const faces = facesOf(tile, look.sides);
    this.#showFaces(faces.length ? faces : facesOf(tile, "both"), look);
    const about = [tile.source, tile.count > 1 && `${tile.count} copies`, tile.mark, tile.stale && "last good", ...(tile.tags ?? [])];
    say(byId("detail-name"), tile.name);
    say(byId("detail-about"), current ? about.filter(Boolean).join(" · ") : "This is no longer in the game.");
    // This dialog hides the list of problems, so it has the errors that belong to no card too.
    const notices = distinct([...(current ? tile.notices : []), ...look.trouble]);
    byId("detail-problems").replaceChildren(...notices.map((each) => notice(each)));
    byId("detail-fields").replaceChildren(...fields(tile));
  }

  #showFaces(faces, look) {
    const fitted = Math.min(largestFit(faces, look, this.faces.element), MOST_SCALE);
    const scale = Math.max(fitted, look.scale * LEAST_ENLARGEMENT) * ZOOM_STEP ** this.#steps;
    this.faces.element.style.setProperty("--scale", `${scale}px`);
    this.faces.show(faces, { ...look, scale });
    this.pointer.show(faces, look);
  }

  #zoom(by) {
    this.#steps = Math.min(Math.max(this.#steps + by, LEAST_STEPS), MOST_STEPS);
    this.show(this.#look);
    this.loader.refresh();
  }

  // A tile that has left the filter leaves its place to the next.
  #step(by) {
    const { order } = this.#look;
    const next = order[this.#index + (by > 0 && !order.includes(this.#tile.key) ? 0 : by)];
    if (next) this.open(next);
  }
}

// The scale at which all the faces show, in the best number of rows.
function largestFit(faces, look, { offsetWidth, offsetHeight }) {
  const { width, height } = extent(faces, look);
  const fits = faces.map((_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(faces.length / (index + 1))];
    const across = (offsetWidth - 2 - MARGIN_PX * (columns + 1)) / ((width / faces.length) * columns);
    return Math.min(across, (offsetHeight - 2 - MARGIN_PX * (rows + 1)) / (height * rows));
  });
  return Math.max(...fits);
}

function fields({ versions }) {
  const all = versions.flatMap(({ fields = [] }) => fields);
  return [...Map.groupBy(all, ([label]) => label)].flatMap(([label, pairs]) => [
    make("dt", { dir: "auto" }, label),
    ...[...new Set(pairs.map(([, text]) => text))].map((text) => make("dd", { dir: "auto" }, text)),
  ]);
}
