// How large to draw things. At a zoom of 100%, a whole number of the first shelf's tiles fills a row.

import { byId } from "./dom.js";
import { extent } from "./face.js";
import { facesOf } from "./shelves.js";

// Pixels to a mm, before they are stretched to fill the row.
const USUAL = { cards: 3, board: 2.6, rules: 2.6, sheets: 1.25 };
const MOST_STRETCH = 1.25;
const GAP_PX = 6;
const PADDING_PX = 20;

export function scaleFor(tile, look) {
  const usual = USUAL[look.tab] ?? USUAL.cards;
  const faces = tile ? facesOf(tile, look.tab === "hands" ? "front" : look.sides) : [];
  const mm = extent(faces, look).width;
  if (!mm) return (usual * look.zoom) / 100;
  const spacing = PADDING_PX + GAP_PX * faces.length;
  const row = byId("shelves").clientWidth + GAP_PX - 1;
  const columns = Math.max(1, Math.round(row / (mm * usual + spacing)));
  const fitted = Math.min((row / columns - spacing) / mm, usual * MOST_STRETCH);
  return (fitted * look.zoom) / 100;
}
