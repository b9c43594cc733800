// One side of a card, or one page: its picture, and the guides over it.

import { arrange, drawn, make } from "./dom.js";

// Few sizes, so that most steps of the zoom find their picture in the browser's cache.
const PIXELS = [128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096];
// Small type is clearer when it is drawn large and scaled down, but a large picture is slow to draw.
const LEAST_DENSITY = 1.5;
const DENSE_UP_TO = 1024;

// A row of faces. `look` holds the scale in pixels to a mm, the overlays, the vision and the session.
export class Faces {
  #faces = [];

  constructor(element, loader) {
    this.element = element;
    this.loader = loader;
  }

  show(faces, look) {
    for (const spare of this.#faces.splice(faces.length)) this.loader.remove(spare);
    faces.forEach((face, index) => {
      if (!this.#faces[index]) this.loader.add((this.#faces[index] = new Face()));
      this.#faces[index].show(face, look);
    });
    if (faces.length !== this.element.childElementCount) arrange(this.element, this.#faces.map((face) => face.element));
  }
}

export const bleedOf = (face, look) => (look.bleed && face.side !== "page" ? look.bleedMm : 0);

// The mm that faces take side by side, less the gaps between them.
export function extent(faces, look) {
  const width = faces.reduce((sum, face) => sum + face.width + 2 * bleedOf(face, look), 0);
  return { width, height: Math.max(...faces.map((face) => face.height + 2 * bleedOf(face, look))) };
}

class Face {
  element = make("span", { className: "face" });
  #image = null;
  #guides = null;
  #wanted = "";
  #asked = "";
  #shape = "";
  #drawnShape = "";

  show(face, look) {
    const bleed = bleedOf(face, look);
    const [width, height] = [face.width + 2 * bleed, face.height + 2 * bleed];
    const shown = Math.max(width, height) * look.scale;
    const needed = Math.max(shown * devicePixelRatio, Math.min(shown * LEAST_DENSITY, DENSE_UP_TO));
    const pixels = PIXELS.find((step) => step >= needed) ?? PIXELS.at(-1);
    this.#wanted = `/pictures/${face.picture}.png?pixels=${pixels}&bleed=${bleed}&vision=${look.vision}&${face.edition}&of=${look.session}`;
    if (this.element.classList.contains("failed")) this.#asked = "";
    const shape = [width, height, face.side, face.language, face.safe, face.outline, look.trim, look.safe, bleed].join();
    if (shape === this.#shape) return;
    Object.assign(this, { face, look, bleed });
    this.#shape = shape;
    this.element.style.setProperty("--width", width);
    this.element.style.setProperty("--height", height);
    this.element.classList.toggle("shaped", Boolean(face.outline) && !bleed);
    this.element.classList.toggle("uncut", bleed > 0 || look.trim || face.side === "page");
    Object.assign(this.element.dataset, { side: face.side, language: face.language });
  }

  get isWaiting() {
    return this.#wanted !== this.#asked;
  }

  // The old picture stays until the new one is ready, so that a redraw doesn't flicker.
  async load() {
    const image = make("img", { src: (this.#asked = this.#wanted), alt: "", draggable: false });
    const failed = await image.decode().then(() => false, () => true);
    if (image.getAttribute("src") !== this.#asked) return;
    this.element.classList.toggle("failed", failed);
    if (failed) return;
    this.#image?.remove();
    this.element.prepend((this.#image = image));
  }

  drawGuides() {
    if (this.#drawnShape === this.#shape) return;
    this.#drawnShape = this.#shape;
    this.#guides?.remove();
    this.#guides = guides(this.face, this.look, this.bleed);
    if (this.#guides) this.element.append(this.#guides);
  }
}

function guides({ width, height, safe, outline, side }, look, bleed) {
  const edge = outline ?? `M0 0H${width}V${height}H0Z`;
  const [outerWidth, outerHeight] = [width + 2 * bleed, height + 2 * bleed];
  const outer = `M${-bleed} ${-bleed}h${outerWidth}v${outerHeight}h${-outerWidth}Z`;
  const transform = `matrix(${1 - (2 * safe) / width} 0 0 ${1 - (2 * safe) / height} ${safe} ${safe})`;
  const line = (kind, more) => ["halo", kind].map((name) => drawn("path", { class: name, d: edge, ...more }));
  const paths = [
    ...(bleed ? [drawn("path", { class: "bleed", d: outer + edge })] : []),
    ...(look.trim && side !== "page" ? line("trim") : []),
    ...(look.safe && safe ? line("safe", { transform }) : []),
  ];
  const viewBox = `${-bleed} ${-bleed} ${outerWidth} ${outerHeight}`;
  return paths.length ? drawn("svg", { class: "guides", viewBox, "aria-hidden": true }, ...paths) : null;
}
