"""Cards that differ only in colours that colour-blind players can't tell apart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit.drawing.colours import BLACK, PLAYERS, Colour, confusion
from pnpkit.drawing.fingerprints import fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.drawing.recolour import recoloured
from pnpkit.problems import Problem, Where

_MOST_COMPARED = 16

Inks = tuple[Colour, ...]


class Suspect(NamedTuple):
    """One side of the card `deck/id`, and the words that it prints."""

    card: str
    where: Where
    drawing: Drawing
    words: str


def twins(faces: Iterable[Suspect], side: str) -> Iterator[Problem]:
    by_words: dict[str, list[Suspect]] = {}
    for face in faces:
        by_words.setdefault(face.words, []).append(face)
    for same_words in by_words.values():
        if len(same_words) > 1:
            yield from _twins(same_words, side)


def _twins(faces: Sequence[Suspect], side: str) -> Iterator[Problem]:
    by_form: dict[str, dict[Inks, Suspect]] = {}
    for face in faces:
        form, inks = _form_and_inks(face.drawing)
        by_form.setdefault(form, {}).setdefault(inks, face)
    for looks in by_form.values():
        for first, second in combinations(list(looks)[:_MOST_COMPARED], 2):
            pairs = list(dict.fromkeys(pair for pair in zip(first, second, strict=False) if pair[0] != pair[1]))
            confusions = [confusion(*pair) for pair in pairs[:_MOST_COMPARED]]
            if confusions and confusions[0] and all(confusions):
                yield _warning(looks[first], looks[second], side, pairs[0], confusions[0][0])


def _form_and_inks(drawing: Drawing) -> tuple[str, Inks]:
    """The fingerprint that it would have all in black, and its colours."""
    inks: list[Colour] = []

    def blackened(colour: Colour) -> Colour:
        inks.append(colour)
        return BLACK

    return fingerprint(replace(drawing, items=recoloured(drawing.items, blackened))), tuple(inks)


def _warning(first: Suspect, second: Suspect, side: str, pair: tuple[Colour, Colour], vision: str) -> Problem:
    alike = f"{pair[0]} and {pair[1]} look alike to a {PLAYERS[vision]} player"
    message = f"the {side}s of {first.card} and {second.card} differ only in colour, and {alike}"
    hint = "add a pattern, icon or word, or change a colour"
    return Problem("warning", "colour-vision", second.where, message, hint, second.card, cause=str(sorted(pair)))
