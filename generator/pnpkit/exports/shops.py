"""Images for print-on-demand services, at their exact sizes in pixels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Group
from pnpkit.exports import common, products
from pnpkit.exports.card_sizes import CardShop, is_cards, shaped
from pnpkit.exports.common import QUANTITIES, ExportSettings, FileNames, Files, Target, by_deck, left_out, look
from pnpkit.exports.products import DPI, Product, nearest
from pnpkit.impose.bleed import cut_out
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.model.game import Deck, Game
from pnpkit.model.making import DIE, STANDEE
from pnpkit.problems import Problem, Where, note
from pnpkit.units import INCH, Size

ORDER = "order.csv"

_PAGES_A_SHEET = 4


class _Wanted(NamedTuple):
    """Something other than cards, and the products that it might be printed as."""

    name: str
    where: Where
    size: Size
    shape: str
    choice: tuple[Product, ...]

    @property
    def closest(self) -> Product:
        return nearest(self.choice, self.size, self.shape)

    def product(self, export: ExportSettings) -> Product | None:
        if self.choice and (export.nearest or self.closest.fits(self.size, self.shape)):
            return self.closest
        return None


class Shop(Struct, frozen=True):
    """`tagged` names carry counts."""

    seller: CardShop
    chits: tuple[Product, ...] = ()
    boards: tuple[Product, ...] = ()
    booklets: tuple[Product, ...] = ()
    tagged: bool = False

    def adapt(self, game: Game, export: ExportSettings, chosen: Sequence[str], problems: list[Problem]) -> Game:
        """A piece that is folded out of paper takes its `tabletop` form, which is flat."""
        if self.chits:
            decks = {
                key: replace(deck, **deck.tabletop) if deck.is_pieces else deck for key, deck in game.decks.items()
            }
            game = replace(game, decks=decks)
        return self.seller.adapt(game, export, chosen, problems)

    def advice(self, artwork: Artwork, export: ExportSettings) -> Iterator[Problem]:
        yield from self.seller.margin_problems(art for art in artwork.cards if is_cards(art.deck))
        for deck, _ in by_deck(artwork):
            if not is_cards(deck):
                yield from self._said_of(self._pieces(deck), export)
        for board, drawing in artwork.boards:
            yield from self._said_of(self._board(board.id, board.where, drawing), export)
        if artwork.rules:
            yield from self._said_of(self._rules(artwork), export)
        yield from left_out(artwork, ("score sheets", "box"))

    def files(self, artwork: Artwork, export: ExportSettings) -> Files:
        from pnpkit.writers.png import Shot, pngs

        names, rows = FileNames(), []
        faces: dict[str, Drawing] = {}
        order: list[tuple[str, str, int]] = []
        for deck, cards in by_deck(artwork):
            if is_cards(deck):
                product: Product | None = nearest(self.seller.cards, deck.size, deck.shape)
            else:
                product = self._pieces(deck).product(export)
            if product:
                rows += self._add_deck(cards, product, names, faces)
                order.append((deck.id, product.name, sum(art.card.count for art in cards)))
        for board, drawing in artwork.boards:
            if product := self._board(board.id, board.where, drawing).product(export):
                faces[f"{names.new(board.id, product.name)}[face].png"] = self._image(drawing, product, 90)
                order.append((board.id, product.name, 1))
        if artwork.rules and (product := self._rules(artwork).product(export)):
            blanks = [Drawing(artwork.rules[0].size, ())] * (-len(artwork.rules) % _PAGES_A_SHEET)
            for number, page in enumerate((*artwork.rules, *blanks), 1):
                faces[f"{names.new('rules', 'page', f'{number:02}')}.png"] = self._image(page, product, 90)
            order.append(("rules", f"{product.name} of {len(artwork.rules) + len(blanks)} pages", 1))
        shots = [Shot.at(face, DPI) for face in faces.values()]
        yield from common.counted(list(faces), pngs(shots, export.workers), export)
        yield QUANTITIES, common.quantities(rows)
        if self.chits:
            yield ORDER, common.table(("component", "product", "quantity"), order)

    def _pieces(self, deck: Deck) -> _Wanted:
        is_flat = self.chits and deck.shape not in (DIE, STANDEE)
        choice = self.chits + self.seller.cards + self.boards if is_flat else ()
        return _Wanted(f"'{deck.id}'", deck.where, deck.size, deck.shape, choice)

    def _board(self, board: str, where: Where, drawing: Drawing) -> _Wanted:
        name = "the board" if board == "board" else f"the board '{board}'"
        # Pieces must still fit its spaces, so it shrinks only if no product is large enough.
        large_enough = tuple(product for product in self.boards if product.holds(drawing.size))
        return _Wanted(name, where, drawing.size, "rectangle", large_enough or self.boards)

    def _rules(self, artwork: Artwork) -> _Wanted:
        return _Wanted("the rulebook", artwork.game.where, artwork.rules[0].size, "rectangle", self.booklets)

    def _said_of(self, wanted: _Wanted, export: ExportSettings) -> Iterator[Problem]:
        shop = self.seller.name
        if not wanted.choice:
            message = f"{wanted.name} is left out, since pnpkit knows no such product at {shop}"
            yield note("left-out", wanted.where, message, "use --to press, or --to png")
        elif not wanted.closest.fits(wanted.size, wanted.shape):
            message = f"pnpkit knows no {shaped(wanted.shape, 'size')} of {wanted.size} at {shop}"
            closest = wanted.closest.described(wanted.size)
            if export.nearest:
                yield note("shop", wanted.where, f"{message}, so {wanted.name} is scaled to fit the nearest: {closest}")
            else:
                message += f", so {wanted.name} is left out; the nearest is {closest}"
                yield note("left-out", wanted.where, message, "give it that size, or pass --nearest to scale it to fit")

    def _add_deck(
        self, cards: Sequence[CardArt], product: Product, names: FileNames, faces: dict[str, Drawing]
    ) -> list[tuple[CardArt, str, str]]:
        """Cards that look the same share their files."""
        looks = [(look(art.front.drawing), look(art.side("back"))) for art in cards]
        alike: dict[tuple[str, str], list[CardArt]] = {}
        for art, both in zip(cards, looks, strict=True):
            alike.setdefault(both, []).append(art)
        has_one_back = len({back for _, back in looks}) == 1
        files: dict[tuple[str, str], tuple[str, str]] = {}
        for both, (art, *others) in alike.items():
            stem, count = names.new(art.deck.id, art.card.id), sum(each.card.count for each in (art, *others))
            if not files:
                shared = names.new(art.deck.id, "all")
            front, back = self._names(stem, shared if has_one_back else stem, count)
            faces[front] = self._image(art.front.drawing, product, 90)
            if art.back:
                faces[back] = self._image(art.back.drawing, product, -90)
            files[both] = front, back if art.back else ""
        return [(art, *files[both]) for art, both in zip(cards, looks, strict=True)]

    def _names(self, front: str, back: str, count: int) -> tuple[str, str]:
        if self.tagged:
            return f"{front}[face,{count}].png" if count > 1 else f"{front}[face].png", f"{back}[back].png"
        return f"{front}.face.png", f"{back}.back.png"

    def _image(self, face: Drawing, product: Product, turn: int) -> Drawing:
        trim = product.turned_like(face.size)
        if face.size == trim:
            return self.seller.upright(face, product, turn)
        # It keeps its proportions, and its edges are carried out to fill the rest.
        place = paths.fitted(*face.size, paths.Box(0, 0, *trim))
        reach = (max(place.x, place.y) + self.seller.bleed) * face.size.width / place.width
        scaled = Group((cut_out(face, reach),), paths.onto(face.trim, place))
        return self.seller.stood(Drawing(trim, (scaled,), bleed=self.seller.bleed), product, turn)

    def target(self) -> Target:
        return Target(self.files, self.adapt, self.advice)


GAME_CRAFTER = Shop(
    CardShop("The Game Crafter", products.CRAFTER_BLEED / DPI * INCH, products.CRAFTER_CARDS),
    products.CRAFTER_CHITS,
    products.CRAFTER_BOARDS,
    products.CRAFTER_BOOKLETS,
    tagged=True,
).target()
MPC = Shop(CardShop("MakePlayingCards", products.MPC_BLEED / DPI * INCH, products.MPC_CARDS)).target()
