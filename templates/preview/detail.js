// One card or page, as large as the window allows, with its fields and problems.

import { byId, make, say } from "./dom.js";
import { Faces, extent } from "./face.js";
import { notice } from "./problems.js";
import { facesOf } from "./shelves.js";

const MARGIN_PX = 32;
const MOST_SCALE = 12;

export class Detail {
  #dialog = byId("detail");
  #key = null;
  #look = null;

  constructor(gallery, loader) {
    Object.assign(this, { gallery, loader, faces: new Faces(byId("detail-faces"), loader) });
    byId("detail-previous").addEventListener("click", () => this.#step(-1));
    byId("detail-next").addEventListener("click", () => this.#step(1));
    byId("detail-close").addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.#dialog.close());
    this.#dialog.addEventListener("keydown", ({ key }) => this.#step({ ArrowLeft: -1, ArrowRight: 1 }[key]));
    this.#dialog.addEventListener("close", () => this.#closed());
  }

  get keysInView() {
    return this.#dialog.open ? [this.#key] : null;
  }

  open(key) {
    this.#key = key;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.show(this.#look);
    this.loader.refresh();
  }

  // `look.trouble` holds the errors that froze the view, since this dialog hides their list.
  show(look) {
    this.#look = look;
    if (!this.#dialog.open) return;
    const tile = this.gallery.shown.find(({ key }) => key === this.#key);
    if (!tile) return this.#dialog.close();
    this.#showFaces(facesOf(tile, look.sides), look);
    const copies = tile.count > 1 && `${tile.count} copies`;
    say(byId("detail-name"), tile.name);
    say(byId("detail-about"), [tile.source, copies, tile.mark, ...(tile.tags ?? [])].filter(Boolean).join(" · "));
    const notices = look.trouble.length ? look.trouble : tile.notices;
    byId("detail-problems").replaceChildren(...notices.map((one) => notice(one)));
    byId("detail-fields").replaceChildren(...fields(tile));
  }

  #showFaces(faces, look) {
    const { clientWidth, clientHeight } = this.faces.element;
    const { width, height } = extent(faces, look);
    const across = (clientWidth - MARGIN_PX * (faces.length + 1)) / width;
    const scale = Math.min(across, (clientHeight - 2 * MARGIN_PX) / height, MOST_SCALE);
    this.faces.element.style.setProperty("--scale", `${scale}px`);
    this.faces.show(faces, { ...look, scale });
  }

  #step(by) {
    const { shown } = this.gallery;
    const next = shown[shown.findIndex(({ key }) => key === this.#key) + by];
    if (next) this.open(next.key);
  }

  #closed() {
    if (this.#dialog.open) return;
    this.faces.show([]);
    this.gallery.elementOf(this.#key)?.focus();
  }
}

function fields({ versions }) {
  const all = versions.flatMap(({ fields = [] }) => fields);
  return [...Map.groupBy(all, ([label]) => label)].flatMap(([label, pairs]) => [
    make("dt", { dir: "auto" }, label),
    ...[...new Set(pairs.map(([, text]) => text))].map((text) => make("dd", { dir: "auto" }, text)),
  ]);
}
