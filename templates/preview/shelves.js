// Join the reports of one or two languages into the shelves of tiles that the page shows.

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// Each tile gains `versions`, one for each language that has it, and the `notices` of them all.
export function joined(reports) {
  const shelves = new Map();
  for (const { sight, pins, edition } of reports) {
    for (const shelf of sight?.shelves ?? []) {
      if (!shelves.has(shelf.key)) shelves.set(shelf.key, { ...shelf, tiles: new Map() });
      const { tiles } = shelves.get(shelf.key);
      for (const tile of shelf.tiles) {
        if (!tiles.has(tile.key)) tiles.set(tile.key, { ...tile, shelf: shelf.name, versions: [], notices: [] });
        add(tiles.get(tile.key), { ...tile, edition }, reports.length > 1 ? sight.language : "", pins[tile.key] ?? []);
      }
    }
  }
  return [...shelves.values()].map((shelf) => ({ ...shelf, tiles: [...shelf.tiles.values()] }));
}

function add(entry, tile, language, notices) {
  entry.versions.push({ ...tile, language });
  entry.notices = distinct([...entry.notices, ...notices]);
  entry.mark ||= tile.mark;
  entry.stale ||= tile.stale;
}

// The new key of each card whose key has gone: that of a newcomer on the same line or, failing that, in the same place.
export function renamed(before, after) {
  const keysOf = (shelves) => new Set(shelves.flatMap(({ tiles }) => tiles.map(({ key }) => key)));
  const [oldKeys, newKeys, heirs] = [keysOf(before), keysOf(after), new Map()];
  for (const shelf of before.filter(({ tab }) => tab === "cards")) {
    const tiles = after.find(({ key }) => key === shelf.key)?.tiles ?? [];
    const newcomers = new Map(tiles.filter(({ key }) => !oldKeys.has(key)).map((tile) => [tile.source, tile]));
    shelf.tiles.forEach(({ key, source }, index) => {
      const heir = !newKeys.has(key) && (newcomers.get(source) ?? tiles[index]);
      if (heir && !oldKeys.has(heir.key)) heirs.set(key, heir.key);
    });
  }
  return heirs;
}

// A report with newer faces for some of its cards.
export function withFaces(report, faces) {
  if (!report.sight) return report;
  const tiles = (shelf) => shelf.tiles.map((tile) => (faces[tile.key] ? { ...tile, faces: faces[tile.key] } : tile));
  const shelves = report.sight.shelves.map((shelf) => ({ ...shelf, tiles: tiles(shelf) }));
  return { ...report, sight: { ...report.sight, shelves } };
}

export function distinct(notices) {
  return [...new Map(notices.map((notice) => [notice.place + notice.message, notice])).values()];
}

// The faces to show of a tile. Beside a translation, fronts go together, and a back that is the same shows once.
export function facesOf(tile, sides) {
  const faces = tile.versions.flatMap(({ faces, language, edition }) => faces.map((face) => ({ ...face, language, edition })));
  const backs = faces.filter(({ side }) => side === "back");
  const fronts = faces.filter(({ side }) => side !== "back");
  const unlike = backs.length > 1 && backs[0].picture === backs[1].picture ? [{ ...backs[0], language: "" }] : backs;
  if (sides === "back" && tile.fields) return unlike;
  return sides === "both" ? [...fronts, ...unlike] : fronts;
}

// A test for the tiles that the search and the switches leave in view.
export function sieve({ search, only, sides, tab }) {
  const words = plain(search).split(/\s+/).filter(Boolean);
  return (tile) =>
    (only !== "changed" || tile.mark !== "") &&
    (only !== "problems" || tile.notices.length > 0) &&
    (sides !== "back" || facesOf(tile, sides).length > 0) &&
    (sides === "both" || tab !== "sheets" || tile.sides.includes(sides)) &&
    words.every((word) => wordsOf(tile).includes(word));
}

function wordsOf(tile) {
  const said = ({ name, words = "", tags = [], fields = [] }) => [name, words, ...tags, ...fields.map(([, text]) => text)];
  tile.searched ??= plain([tile.key, tile.shelf, ...tile.versions.flatMap(said)].join("\n"));
  return tile.searched;
}
