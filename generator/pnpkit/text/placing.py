"""Place a line whose words differ in look, or that has icons or stretched spaces."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import ESSENTIAL, Group, Item, Outline, Picture, Run, Shape, Text, Word, leaves
from pnpkit.drawing.paths import Box
from pnpkit.problems import Where
from pnpkit.templating.markup import Pip
from pnpkit.text.shaping import Finish, Finished, InlineIcon, Piece
from pnpkit.text.styled import ICON_HEIGHT_EM, ICON_MARGIN_EM

DrawIcon = Callable[[str, Box, Colour], Item]

_OUTLINE_EM = 0.07
_RULE_EM = 0.06
_UNDERLINE_EM, _STRIKE_EM = 0.13, -0.27
# A line whose spaces would each grow by more than this stays ragged.
_WIDEST_STRETCH_EM = 1.5
_ENDS_UNSPACED = "[\u3001-\u9fff\uff00-\uffef]$"
_ICON_ON_DISC = 0.68
# As shares of a pip's height and width.
_LABEL_SIZE, _LABEL_WIDTH, _LABEL_EDGE = 0.72, 0.76, 0.1
_DARK = colours.parse("#1a1a1a")
_PLAIN = Finish()


class Widening(NamedTuple):
    """A justified line has `extra` mm `after` each of these pieces."""

    extra: float = 0
    after: frozenset[int] = frozenset()


NO_WIDENING = Widening()


class Placer(Struct, eq=False):
    """It gathers one text's `runs`, its `rules` for underlining, and its `pictures`, each with its box.

    `finish` is the whole text's, and `cap` the height of its capitals in em.
    """

    size: float
    colour: Colour
    finish: Finish
    cap: float
    origin: Where
    draw_icon: DrawIcon
    runs: list[Run] = field(default_factory=list)
    rules: list[Shape] = field(default_factory=list)
    pictures: list[tuple[Item, Box]] = field(default_factory=list)

    def line(self, pieces: Sequence[Piece], x: float, y: float, widening: Widening, unseen: Sequence[Piece]) -> None:
        """The `unseen` spaces at its end are for a PDF's reader."""
        first_run = len(self.runs)
        pending: list[Piece] = []
        for index, piece in enumerate(pieces):
            pending.append(piece)
            if index in widening.after or index == len(pieces) - 1:
                x = self._pieces(pending, x, y, widening.extra if index in widening.after else 0)
                pending = []
        if unseen and len(self.runs) > first_run:
            self.runs[-1] = replace(self.runs[-1], words=(*self.runs[-1].words, *_words(unseen)))

    def _pieces(self, pieces: Sequence[Piece], x: float, y: float, stretch: float) -> float:
        """Gives the x after them and the `stretch` that follows."""
        placed = 0
        for finish, alike in groupby(pieces, _finish_of):
            same = list(alike)
            placed += len(same)
            if finish is None:
                for icon in (piece for piece in same if isinstance(piece, InlineIcon)):
                    self._icon(icon, x, y)
                    x += self.size * icon.width
                continue
            width = self.size * sum(piece.width for piece in same)
            colour, size = finish.colour or self.colour, self.size * finish.scale
            run = Run(x, y - self.size * finish.rise, width, _words(same), size, colour, self._outline(finish))
            self.runs.append(run)
            self._rules(run, finish, width + (stretch if placed == len(pieces) else 0))
            x += width
        return x + stretch

    def _outline(self, finish: Finish) -> Outline | None:
        edging = finish.outline or self.finish.outline
        return edging and Outline(edging.colour, edging.width or _OUTLINE_EM * self.size * finish.scale)

    def _rules(self, run: Run, finish: Finish, width: float) -> None:
        wanted = (
            (self.finish.underline if finish.underline is None else finish.underline, _UNDERLINE_EM),
            (self.finish.strike if finish.strike is None else finish.strike, _STRIKE_EM),
        )
        for y in (run.y + depth * run.size for is_wanted, depth in wanted if is_wanted):
            self.rules.append(
                Shape(paths.polyline((run.x, y), (run.x + width, y)), None, run.colour, _RULE_EM * run.size)
            )

    def _icon(self, icon: InlineIcon, x: float, y: float) -> None:
        size, colour = self.size * icon.finish.scale, icon.finish.colour or self.colour
        top, margin = y - self.size * icon.finish.rise - size * (self.cap + ICON_HEIGHT_EM) / 2, size * ICON_MARGIN_EM
        box = Box(x + margin, top, self.size * icon.width - 2 * margin, size * ICON_HEIGHT_EM)
        items = self._pip(icon, icon.pip, box, colour) if icon.pip else [self.draw_icon(icon.name, box, colour)]
        if outline := self._outline(icon.finish):
            items = [*_edges(items[0], outline), *items] if items else []
        is_whole = icon.pip or outline
        # Low ink must not change one part of it and leave another.
        self.pictures.append((Group(tuple(items), role=ESSENTIAL) if is_whole else items[0], box))

    def _pip(self, icon: InlineIcon, pip: Pip, box: Box, colour: Colour) -> list[Item]:
        items: list[Item] = []
        if pip.fill:
            colour = pip.colour or _legible(pip.fill)
            items.append(Shape(paths.rectangle(box, box.height / 2), pip.fill))
        if icon.name:
            inset = box.height * (1 - _ICON_ON_DISC) / 2 if pip.fill else 0
            items.append(self.draw_icon(icon.name, box.grown(-inset), colour))
        if icon.label:
            ems = sum(word.width for word in icon.label) or 1
            size = min(_LABEL_SIZE * box.height, _LABEL_WIDTH * box.width / ems)
            ink = pip.label_colour or (_legible(colour) if icon.name else colour)
            # An icon's own lines would get in the label's way.
            behind = colour if colours.contrast(ink, colour) >= 3 else _legible(ink)
            edge = Outline(behind, _LABEL_EDGE * box.height) if icon.name else None
            x = box.x + (box.width - size * ems) / 2
            y = box.y + (box.height + size * icon.label[0].face.cap_height_em) / 2
            items.append(Text((Run(x, y, size * ems, icon.label, size, ink, edge),), size, ink, pip.label, self.origin))
        return items


def _finish_of(piece: Piece) -> Finish | None:
    return _PLAIN if isinstance(piece, Word) else piece.finish if isinstance(piece, Finished) else None


def _words(pieces: Sequence[Piece]) -> tuple[Word, ...]:
    return tuple(
        piece.word if isinstance(piece, Finished) else piece for piece in pieces if not isinstance(piece, InlineIcon)
    )


def widening_of(pieces: Sequence[Piece], spare: float, size: float, *, has_bullet: bool, rtl: bool) -> Widening:
    """Spare room goes to the spaces or, in a script with none, between the letters."""
    if spare <= 0:
        return NO_WIDENING
    texts = ["".join(glyph[1] for word in _words([piece]) for glyph in word.glyphs) for piece in pieces[:-1]]
    places = {index for index, text in enumerate(texts) if text.isspace() or re.search(_ENDS_UNSPACED, text)}
    if has_bullet and places:  # the lines below hang from the width of its space
        places.remove(max(places) if rtl else min(places))
    if not places or spare / len(places) > _WIDEST_STRETCH_EM * size:
        return NO_WIDENING
    return Widening(spare / len(places), frozenset(places))


def _legible(ground: Colour) -> Colour:
    return max((_DARK, colours.WHITE), key=lambda ink: colours.contrast(ink, ground))


def _edges(picture: Item, outline: Outline) -> list[Shape]:
    """A band round an icon's shapes. One that is made of pixels has none."""
    drawn = list(leaves([picture]))
    if any(isinstance(item, Picture) for item, _ in drawn):
        return []
    edges = []
    for shape, matrix in drawn:
        if isinstance(shape, Shape):
            width = 2 * outline.width + (shape.width * paths.scale_of(matrix) if shape.stroke else 0)
            edges.append(Shape(shape.path.moved(matrix), None, outline.colour, width, "round", "round"))
    return edges
