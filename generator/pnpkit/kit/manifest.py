"""The record of a print: what a kit's manifest says, and what `diff` and `--since` compare."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from pnpkit.drawing.fingerprints import fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.kit.options import Options
from pnpkit.mechanics.numbers import numbers_of
from pnpkit.model.making import STANDEE
from pnpkit.model.mechanic import RecordedNumbers
from pnpkit.sources.values import Value, readable

# The pages of each file that a patch can reprint in part.
PagedFiles = Mapping[str, Sequence[Drawing]]

_CUBE = "cube "


class RecordedCard(NamedTuple):
    """`front` and `back` are fingerprints. `form` tells apart what is folded from the same faces in different ways.

    `words` is what each side says, which an older manifest lacks.
    """

    deck: str
    is_piece: bool
    id: str
    name: str
    copies: int
    tags: tuple[str, ...]
    fields: Mapping[str, str]
    front: str
    back: str | None
    form: str = ""
    words: Mapping[str, str] | None = None

    @property
    def is_on_cube(self) -> bool:
        return self.form.startswith(_CUBE)

    @property
    def form_name(self) -> str:
        return "folded die" if self.is_on_cube else self.form or "flat piece"


class RecordedSlot(NamedTuple):
    """One side of one card on a page, which counts from 1. The box is its trim, in mm from the page's top left."""

    deck: str
    id: str
    side: str
    page: int
    rotation: int
    x: float
    y: float
    width: float
    height: float


class Swap(NamedTuple):
    """Copies of a card that a patch takes out of the box, or puts in."""

    deck: str
    deck_name: str
    id: str
    name: str
    copies: int

    def as_json(self) -> dict[str, Any]:
        return {"deck": self.deck, "deck_name": self.deck_name, "id": self.id, "name": self.name, "count": self.copies}


class Patch(Struct, frozen=True):
    """What turns the kit `since` into this one. Pages are by file, and count from 1."""

    since: str
    take_out: tuple[Swap, ...]
    put_in: tuple[Swap, ...]
    replace_pages: Mapping[str, Sequence[int]]
    discard_pages: Mapping[str, Sequence[int]]

    def as_json(self) -> dict[str, Any]:
        return {
            "since": self.since,
            "take_out": [swap.as_json() for swap in self.take_out],
            "put_in": [swap.as_json() for swap in self.put_in],
            "replace_pages": dict(self.replace_pages),
            "discard_pages": dict(self.discard_pages),
        }


class Manifest(Struct, frozen=True, kw_only=True, dict=True):
    """All that the box holds once this print is in it. `pages` has the fingerprints of each file's pages.

    `two_sided` names those of the files that have two pages to a sheet. A manifest that was read has its `stated_id`.
    `box` has the three lengths inside the game's box, if one was printed.
    """

    game: str
    title: str
    version: str
    language: str
    options: Options
    read_as: Mapping[str, Any]
    fonts: Mapping[str, str]
    deck_names: Mapping[str, str]
    values: Mapping[str, str]
    numbers: RecordedNumbers
    cards: tuple[RecordedCard, ...]
    pages: Mapping[str, Sequence[str]]
    two_sided: tuple[str, ...]
    stated_id: str = ""
    patch: Patch | None = None
    placements: tuple[RecordedSlot, ...] = ()
    piece_placements: tuple[RecordedSlot, ...] = ()
    box: tuple[float, ...] = ()

    @cached_property
    def kit(self) -> str:
        """The same for any two kits that print the same cards and pages."""
        if self.stated_id:
            return self.stated_id
        faces = sorted((card.front + card.form, card.back or "", card.copies) for card in self.cards)
        return hashlib.sha256(json.dumps([faces, dict(self.pages)]).encode()).hexdigest()[:8]


def manifest_of(artwork: Artwork, paged: PagedFiles, two_sided: Iterable[str]) -> Manifest:
    game, forms = artwork.game, _forms(artwork)
    return Manifest(
        game=game.id,
        title=game.title,
        version=game.version,
        language=game.language,
        options=artwork.options,
        read_as=game.read_as,
        fonts=artwork.fonts,
        deck_names={deck.id: deck.name for deck in game.decks.values()},
        values=dict(flat_values(game.values)),
        numbers=numbers_of(game),
        cards=tuple(_recorded(art, forms.get(art.deck.id, "")) for art in artwork.cards),
        pages={file: [fingerprint(page) for page in pages] for file, pages in paged.items() if pages},
        two_sided=tuple(two_sided),
    )


def _forms(artwork: Artwork) -> dict[str, str]:
    """By deck. A cube's form changes with any of its faces, since it can only be reprinted whole."""
    forms = {}
    for deck in artwork.game.decks.values():
        if deck.shape == STANDEE:
            forms[deck.id] = STANDEE
        elif deck.is_cube:
            faces = [
                (art.key, art.front.fingerprint, art.card.count) for art in artwork.cards if art.deck.id == deck.id
            ]
            forms[deck.id] = _CUBE + hashlib.sha256(json.dumps(faces).encode()).hexdigest()[:12]
    return forms


def _recorded(art: CardArt, form: str) -> RecordedCard:
    deck, card = art.deck, art.card
    fields = {key: readable(value) for key, value in card.fields.items()}
    front, back = art.front.fingerprint, art.back.fingerprint if art.back else None
    copies = card.count * deck.making.dice
    words = {side: face.words for side, face in (("front", art.front), ("back", art.back)) if face and face.words}
    return RecordedCard(
        deck.id, deck.is_pieces, card.id, deck.name_of(card), copies, card.tags, fields, front, back, form, words
    )


def flat_values(values: Mapping[str, Value], prefix: str = "") -> Iterable[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from flat_values(value, f"{prefix}{key}.")
        else:
            yield prefix + key, readable(value)
