"""One PNG or SVG for each distinct face, and one for the board."""

from collections import defaultdict

from pnpkit.drawing.items import Drawing
from pnpkit.pipeline.components import Components
from pnpkit.pipeline.exports.common import QUANTITIES, Export, Files, Names, Target, bled, counted, look, quantities
from pnpkit.problems import CallError

_MOST_PIXELS = 150_000_000


def _faces(parts: Components, suffix: str) -> tuple[dict[str, Drawing], bytes]:
    """Each distinct face under its file's name, and the table of quantities."""
    names, files, rows = Names(), {}, []
    by_look = {"": ""}
    looks = [(item, look(item.front), look(item.back)) for item in parts.cards]
    backs = defaultdict(set)
    for item, _, back in looks:
        backs[item.deck.id].add(back)
    for item, front, back in looks:
        own = [item.card.id] * (len(backs[item.deck.id]) > 1)
        for key, face, words in ((front, item.front, [item.card.id]), (back, item.back, [*own, "back"])):
            if face and key not in by_look:
                by_look[key] = names.new(item.deck.id, *words) + suffix
                files[by_look[key]] = bled(face, parts.options.bleed)
        rows.append((item, by_look[front], by_look[back]))
    if parts.board:
        files[f"board{suffix}"] = bled(parts.board, parts.options.bleed)
    return files, quantities(rows)


def png_files(parts: Components, export: Export) -> Files:
    from pnpkit.writers.png import Shot, pngs

    faces, table = _faces(parts, ".png")
    shots = [Shot.at(face, export.dpi) for face in faces.values()]
    for name, shot in zip(faces, shots, strict=True):
        if shot.width * shot.height > _MOST_PIXELS:
            raise CallError(f"{name} would be {shot.width:,} × {shot.height:,} pixels: lower --dpi, or choose a --deck")
    yield from counted(list(faces), pngs(shots, export.workers), export)
    yield QUANTITIES, table


def svg_files(parts: Components, export: Export) -> Files:
    from pnpkit.writers.svg import svg

    faces, table = _faces(parts, ".svg")
    yield from counted(list(faces), map(svg, faces.values()), export)
    yield QUANTITIES, table


PNG = Target(png_files)
SVG = Target(svg_files)
