"""One PNG or SVG for each distinct face, and for each board."""

from collections import defaultdict

from pnpkit.drawing.items import Drawing
from pnpkit.exports.common import QUANTITIES, ExportSettings, FileNames, Files, Target, counted, look, quantities
from pnpkit.impose.bleed import with_bleed
from pnpkit.kit.artwork import Artwork
from pnpkit.problems import CallError

_MOST_PIXELS = 150_000_000


def _faces(artwork: Artwork, suffix: str) -> tuple[dict[str, Drawing], bytes]:
    """Each distinct face under its file's name, and the table of quantities."""
    names, files, rows = FileNames(), {}, []
    by_look = {"": ""}
    looks = [(art, look(art.front.drawing), look(art.side("back"))) for art in artwork.cards]
    backs = defaultdict(set)
    for art, _, back in looks:
        backs[art.deck.id].add(back)
    for art, front, back in looks:
        back_words = [art.card.id, "back"] if len(backs[art.deck.id]) > 1 else ["back"]
        for key, face, words in ((front, art.front, [art.card.id]), (back, art.back, back_words)):
            if face and key not in by_look:
                by_look[key] = names.new(art.deck.id, *words) + suffix
                files[by_look[key]] = with_bleed(face.drawing, artwork.options.bleed)
        rows.append((art, by_look[front], by_look[back]))
    for board, drawing in artwork.boards:
        files[board.file + suffix] = with_bleed(drawing, artwork.options.bleed)
    return files, quantities(rows)


def png_files(artwork: Artwork, export: ExportSettings) -> Files:
    from pnpkit.writers.png import Shot, pngs

    faces, table = _faces(artwork, ".png")
    shots = [Shot.at(face, export.dpi) for face in faces.values()]
    for name, shot in zip(faces, shots, strict=True):
        if shot.width * shot.height > _MOST_PIXELS:
            raise CallError(f"{name} would be {shot.width:,} × {shot.height:,} pixels: lower --dpi, or choose a --deck")
    yield from counted(list(faces), pngs(shots, export.workers), export)
    yield QUANTITIES, table


def svg_files(artwork: Artwork, export: ExportSettings) -> Files:
    from pnpkit.writers.svg import svg

    faces, table = _faces(artwork, ".svg")
    yield from counted(list(faces), map(svg, faces.values()), export)
    yield QUANTITIES, table


PNG = Target(png_files)
SVG = Target(svg_files)
