"""Lay decks out at the sizes of a shop's cards, and hold them to its safe margin."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.items import Drawing, quarter_turned
from pnpkit.drawing.marks import marks_of
from pnpkit.exports.common import ExportSettings
from pnpkit.exports.products import Product, nearest
from pnpkit.impose.bleed import with_bleed
from pnpkit.kit.artwork import CardArt
from pnpkit.kit.findings import as_problems, named
from pnpkit.model.game import Deck, Game
from pnpkit.model.making import DIE, STANDEE
from pnpkit.problems import Problem, error, note, warning
from pnpkit.proof import safe_area
from pnpkit.proof.page import page_of


def is_cards(deck: Deck) -> bool:
    return not deck.is_pieces and deck.shape not in (DIE, STANDEE)


def shaped(shape: str, noun: str) -> str:
    return noun if shape == "rectangle" else f"{shape} {noun}"


class CardShop(Struct, frozen=True):
    """`bleed` is in mm, and is also the width of the safe margin."""

    name: str
    bleed: float
    cards: tuple[Product, ...]

    def adapt(self, game: Game, export: ExportSettings, chosen: Sequence[str], problems: list[Problem]) -> Game:
        """Each deck is drawn afresh at the shop's own trim, so that nothing is stretched."""
        decks = {
            key: self._resized(deck, export, problems) if key in chosen and is_cards(deck) else deck
            for key, deck in game.decks.items()
        }
        return replace(game, decks=decks)

    def _resized(self, deck: Deck, export: ExportSettings, problems: list[Problem]) -> Deck:
        product = nearest(self.cards, deck.size, deck.shape)
        if not product.fits(deck.size, deck.shape):
            message = f"pnpkit knows no size at {self.name} for {shaped(deck.shape, 'cards')} of {deck.size}"
            message += f", as in '{deck.id}'; the nearest is {product.described(deck.size)}"
            if not export.nearest:
                problems.append(error("shop", deck.where, message, "pass --nearest to lay the deck out at that size"))
                return deck
            problems.append(note("shop", deck.where, f"{message}, which is used"))
        if deck.back is None:
            message = f"'{deck.id}' has no back, and the shop needs one"
            problems.append(warning("shop", deck.where, message, "add 'back: plain'"))
        return replace(deck, size=product.turned_like(deck.size), shape=product.shape)

    def margin_problems(self, cards: Iterable[CardArt]) -> Iterator[Problem]:
        return margin_problems(cards, self.bleed, self.name)

    def upright(self, face: Drawing, product: Product, turn: int) -> Drawing:
        return self.stood(with_bleed(face, self.bleed), product, turn)

    def stood(self, face: Drawing, product: Product, turn: int) -> Drawing:
        """The way that the product stands. A card's back turns the other way from its front."""
        is_wide, wants_wide = face.size.width > face.size.height, product.trim.width > product.trim.height
        return face if is_wide == wants_wide else quarter_turned(face, turn)


def margin_problems(cards: Iterable[CardArt], margin: float, maker: str) -> Iterator[Problem]:
    hint = f"move it inwards, or accept that {maker}'s cut may come close"
    for art in cards:
        for face in (art.front, art.back):
            if face:
                page = page_of(replace(face.drawing, safe=margin), marks_of(face.drawing.items))
                flaws = (flaw._replace(severity="warning", hint=hint) for flaw in safe_area.check(page))
                yield from named(as_problems(flaws, art.card.where), f"for {maker}", art.key)
