"""From drawn cards to the things that are cut out of a sheet: flat faces, and the nets of standees and dice."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pnpkit.drawing.items import Drawing
from pnpkit.impose import marks, nets
from pnpkit.impose.lines import Lines, lines_round
from pnpkit.impose.nets import CUBE_FACES, Net
from pnpkit.kit.artwork import CardArt
from pnpkit.kit.options import Options
from pnpkit.layout.scope import Context
from pnpkit.model.game import Deck
from pnpkit.model.making import DIE, STANDEE
from pnpkit.problems import GameError, Problem, error

# A cube's tabs keep it from sharing a cut, so a little bleed costs no paper.
_LEAST_CUBE_BLEED_MM = 1


class Piece(NamedTuple):
    """One thing to cut out. `id` is its card's, or its deck's if it is made of several cards.

    A `net` has its `bleed` drawn already, and nothing on its back.
    """

    deck: Deck
    id: str
    front: Drawing
    back: Drawing | None
    bleed: float
    net: Net | None = None

    @property
    def lines(self) -> Lines:
        """From the top left of its front."""
        return self.net.lines if self.net else lines_round(self.front)


def pieces_of(wanted: Iterable[tuple[CardArt, int]], options: Options) -> list[tuple[Piece, int]]:
    """Each piece with its number of copies, from each card with its own. Raises GameError if a die is no cube."""
    pieces: list[tuple[Piece, int]] = []
    problems: list[Problem] = []
    for _, of_one_deck in groupby(wanted, key=lambda copies: copies[0].deck.id):
        cards = list(of_one_deck)
        deck = cards[0][0].deck
        bleed = options.bleed_of(deck)
        if not deck.is_cube:
            pieces += [(_piece(art, bleed), copies) for art, copies in cards]
        elif fault := _cube_fault(deck):
            problems.append(fault)
        else:
            pieces += _cubes(deck, cards, max(bleed, _LEAST_CUBE_BLEED_MM))
    if problems:
        raise GameError(problems)
    return pieces


def components(context: Context) -> list[Mapping[str, object]]:
    """The facts of each deck that prints, for a list of what is in the box. A die counts once, and not by its faces."""
    facts = context.facts["decks"]
    return [
        {**facts[key], "total": deck.making.dice} if deck.shape == DIE else facts[key]
        for key, deck in context.game.decks.items()
        if deck.total
    ]


def _piece(art: CardArt, bleed: float) -> Piece:
    front, back = art.front.drawing, art.side("back")
    if art.deck.shape != STANDEE:
        return Piece(art.deck, art.card.id, front, back, bleed)
    net = nets.standee(front.size)
    return Piece(art.deck, art.card.id, _dressed(net, [back or front, front], bleed), None, bleed, net)


def _cubes(deck: Deck, cards: Sequence[tuple[CardArt, int]], bleed: float) -> list[tuple[Piece, int]]:
    faces = [art.front.drawing for art, _ in cards for _ in range(art.card.count)]
    if len(faces) != CUBE_FACES:  # some of its cards could not be read, which is reported
        return []
    net = nets.cube(deck.size.width)
    dice = sum(copies for _, copies in cards) // CUBE_FACES
    return [(Piece(deck, deck.id, _dressed(net, faces, bleed), None, bleed, net), dice)]


def _cube_fault(deck: Deck) -> Problem | None:
    stickers = "or add 'stickers: true' to print the faces one by one"
    if deck.size.width != deck.size.height:
        message = f"the faces of the die '{deck.id}' are {deck.size}, and a cube's are square"
        return error("die", deck.where, message, f"give one length, such as 'size: 16', {stickers}")
    if deck.total != CUBE_FACES and deck.whole:
        message = f"a cube has {CUBE_FACES} faces, and the counts of the die '{deck.id}' add up to {deck.total:,}"
        return error("die", deck.where, message, f"mend the counts (for several dice, use 'dice: 2'), {stickers}")
    return None


def _dressed(net: Net, faces: Sequence[Drawing], bleed: float) -> Drawing:
    panels = nets.panel_items(net, dict(zip(net.panels, faces, strict=True)), bleed)
    return Drawing(net.size, (*marks.glue_tabs(net.glue), *panels), bleed=bleed)
