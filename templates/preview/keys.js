// The keyboard: arrows among the tiles, / to search, and + and - to zoom.

import { byId } from "./dom.js";

export function listenToKeys(gallery) {
  const { search, zoom } = byId("settings").elements;
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, select, [type=number]")) return;
    if (target === search) {
      if (key !== "Enter" && key !== "ArrowDown") return;
      gallery.elements[0]?.focus();
    } else if (key === "/") {
      search.focus();
      search.select();
    } else if (["+", "=", "-"].includes(key)) {
      zoom.stepUp(key === "-" ? -1 : 1);
      zoom.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      const next = target.matches("#shelves .tile") && neighbour(gallery.elements, target, key);
      if (!next) return;
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest" });
    }
    event.preventDefault();
  });
}

function neighbour(tiles, from, key) {
  const at = tiles.indexOf(from);
  if (key === "ArrowDown") return inNextRow(from, tiles.slice(at + 1));
  if (key === "ArrowUp") return inNextRow(from, tiles.slice(0, at).reverse());
  return tiles[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: tiles.length - 1 }[key]];
}

function inNextRow(from, others) {
  const box = (element) => element.getBoundingClientRect();
  const first = others.findIndex((other) => box(other).top !== box(from).top);
  if (first < 0) return null;
  const end = others.findIndex((other, index) => index > first && box(other).top !== box(others[first]).top);
  const aside = (other) => Math.abs(box(other).left - box(from).left);
  return others.slice(first, end < 0 ? undefined : end).reduce((best, other) => (aside(other) < aside(best) ? other : best));
}
