// Pointing at an enlarged face shows the element there: its box, its line in the template, and the size of its text.

import { byId, drawn, make } from "./dom.js";
import { bleedOf } from "./face.js";
import * as server from "./server.js";

const MOST_LISTED = 80;
const LABEL_GAP_PX = 8;

export class Pointer {
  #label = byId("element");
  #box = null;
  #asked = "";
  #sides = [];

  constructor(row) {
    this.row = row;
    for (const type of ["pointermove", "pointerdown"]) row.addEventListener(type, (event) => this.#point(event));
    row.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.#clear());
    row.addEventListener("scroll", () => this.#clear());
  }

  async show(faces, look) {
    this.#clear();
    const asked = JSON.stringify([look.revision, look.bleed, faces.map(({ picture, edition }) => [picture, edition])]);
    if (asked === this.#asked) return;
    [this.#asked, this.#sides] = [asked, []];
    // Where the server has gone, or has dropped the picture, the status says so and there is nothing to point at.
    const lists = await Promise.all(faces.map((face) => server.elements(face).catch(server.asNothing)));
    if (asked !== this.#asked) return;
    this.#sides = faces.map((face, index) => ({ face, index, bleed: bleedOf(face, look), elements: lists[index] ?? [] }));
    const entries = this.#sides.flatMap((side) => side.elements.slice(0, MOST_LISTED).map((each) => this.#entry(side, each)));
    byId("detail-elements").replaceChildren(...entries);
  }

  // The list is the keyboard's way to point.
  #entry(side, element) {
    const [mark, clear] = [() => this.#mark(side, element), () => this.#clear()];
    const listeners = { onfocus: mark, onpointerenter: mark, onblur: clear, onpointerleave: clear };
    return make("li", {}, make("button", { type: "button", ...listeners }, ...described(element)));
  }

  #point({ target, clientX, clientY }) {
    const paper = target.closest(".face");
    const side = this.#sides[[...this.row.children].indexOf(paper)];
    if (!side) return this.#clear();
    const { left, top, width } = paper.getBoundingClientRect();
    const mm = (side.face.width + 2 * side.bleed) / width;
    const point = [(clientX - left) * mm - side.bleed, (clientY - top) * mm - side.bleed];
    // Boxes overlap, and the smallest is the one that is meant. Of equals, the last is on top.
    const under = side.elements.filter(({ corners }) => holds(corners, point));
    const smallest = under.reduce((best, each) => (area(each.corners) <= area(best.corners) + 0.01 ? each : best), under[0]);
    return smallest ? this.#mark(side, smallest) : this.#clear();
  }

  #mark({ face, index, bleed }, element) {
    this.#clear();
    const viewBox = `${-bleed} ${-bleed} ${face.width + 2 * bleed} ${face.height + 2 * bleed}`;
    const d = `M${element.corners.join("L")}Z`;
    const [halo, outline] = ["halo", "pointed"].map((name) => drawn("path", { class: name, d }));
    this.row.children[index]?.append((this.#box = drawn("svg", { class: "guides", viewBox, "aria-hidden": true }, halo, outline)));
    this.#label.replaceChildren(...described(element));
    this.#label.hidden = false;
    const [box, room, { offsetWidth, offsetHeight }] = [outline.getBoundingClientRect(), this.row.getBoundingClientRect(), this.#label];
    const within = (wanted, start, end) => `${Math.max(start + LABEL_GAP_PX, Math.min(wanted, end - LABEL_GAP_PX))}px`;
    const above = box.top - offsetHeight - LABEL_GAP_PX;
    this.#label.style.left = within(box.left, room.left, room.right - offsetWidth);
    this.#label.style.top = within(above > room.top ? above : box.bottom + LABEL_GAP_PX, room.top, room.bottom - offsetHeight);
  }

  #clear() {
    this.#box?.remove();
    this.#label.hidden = true;
  }
}

function described({ kind, name, place, corners, size, asked }) {
  const box = `${sides(corners).map((mm) => Number(mm.toFixed(1))).join(" × ")} mm`;
  const type = size && (size < asked ? `shrank from ${asked} to ${size} pt` : `${size} pt`);
  return [
    make("strong", {}, name ? `${name} (${kind})` : kind),
    make("code", {}, place),
    make("span", {}, [box, type].filter(Boolean).join(" · ")),
  ];
}

const sides = ([first, second, third]) => [[first, second], [second, third]].map(([[x, y], [u, v]]) => Math.hypot(u - x, v - y));
const area = (corners) => sides(corners).reduce((across, down) => across * down);

// A point is inside if it lies on the same side of all four edges.
function holds(corners, [x, y]) {
  const turns = corners.map(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  });
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}
