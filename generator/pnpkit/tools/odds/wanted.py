"""The chance of holding all that is wanted, in the opening hand and after each turn's draw."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from pnpkit import limits
from pnpkit.model.chances.effort import Effort, Unanswerable
from pnpkit.model.chances.hands import SortedPile, hand_chances, sort_pile
from pnpkit.model.chances.wants import Want, parse_want
from pnpkit.model.chances.wording import chance_json
from pnpkit.model.game import Deck, Game
from pnpkit.problems import CallError, counted
from pnpkit.tools.decks import chosen_decks


class WantedQuestion(Struct, frozen=True):
    """After the opening `hand`, each of the `turns` adds `draw` cards, while they last."""

    wants: tuple[str, ...]
    hand: int
    turns: int
    draw: int
    decks: tuple[str, ...] = ()
    pool: bool = False
    without: tuple[str, ...] = ()


class Turn(Struct, frozen=True):
    """Turn 0 is the opening hand. `chance` is of all the wants together, and `each` of each alone."""

    number: int
    seen: int
    chance: Fraction
    each: tuple[Fraction, ...]

    def as_json(self) -> dict[str, object]:
        each = [chance_json(chance) for chance in self.each]
        return {"turn": self.number, "seen": self.seen, "chance": chance_json(self.chance), "each": each}


class WantedPile(Struct, frozen=True):
    """`matching` has the number of cards that count towards each want."""

    decks: tuple[str, ...]
    total: int
    matching: tuple[int, ...]
    turns: tuple[Turn, ...]

    def as_json(self) -> dict[str, object]:
        return {
            "decks": self.decks,
            "total": self.total,
            "matching": self.matching,
            "chance": chance_json(self.turns[0].chance),
            "turns": [turn.as_json() for turn in self.turns],
        }


class WantedOdds(Struct, frozen=True):
    """`skipped` says why each deck that has no pile was left out."""

    wants: tuple[Want, ...]
    hand: int
    piles: tuple[WantedPile, ...]
    skipped: tuple[str, ...]

    def as_json(self) -> dict[str, object]:
        piles = [pile.as_json() for pile in self.piles]
        wants = [want.text for want in self.wants]
        return {"want": wants, "hand": self.hand, "piles": piles, "skipped": self.skipped}


def wanted_odds(game: Game, question: WantedQuestion) -> WantedOdds:
    """Raises CallError for a question that the game can't answer."""
    chosen = chosen_decks(game, question.decks, question.without)
    try:
        wants = tuple(map(parse_want, question.wants))
        # A slip in a want is one fault, however many decks lack the word.
        sort_pile((), wants, [card for deck in chosen for card in game.decks[deck.id].cards])
        piles, skipped = [], []
        for decks in [chosen] if question.pool else [[deck] for deck in chosen]:
            try:
                pile = _sorted(game, decks, wants, question.hand)
            except Unanswerable as failure:
                skipped.append(f"in '{' + '.join(deck.id for deck in decks)}', {failure.message}")
            else:
                piles.append(_answer(decks, pile, question))
    except Unanswerable as failure:
        raise CallError(str(failure)) from None
    if skipped and (question.decks or not piles):
        raise CallError("; ".join(skipped))
    return WantedOdds(wants, question.hand, tuple(piles), tuple(skipped))


def _sorted(game: Game, decks: Sequence[Deck], wants: Sequence[Want], hand: int) -> SortedPile:
    cards = [card for deck in decks for card in deck.cards]
    pile = sort_pile(cards, wants, [card for deck in decks for card in game.decks[deck.id].cards])
    if pile.total < hand:
        raise Unanswerable(f"{counted(pile.total, 'card')} are too few for a hand of {hand}", "deal fewer")
    return pile


def _answer(decks: Sequence[Deck], pile: SortedPile, question: WantedQuestion) -> WantedPile:
    most = min(pile.total, limits.HAND)
    seen = sorted({min(question.hand + turn * question.draw, most) for turn in range(question.turns + 1)})
    indexes = range(len(pile.amounts))
    effort = Effort()
    together = hand_chances(pile, seen, effort)
    alone = [hand_chances(pile.for_one_want(index), seen, effort) for index in indexes]
    turns = (Turn(turn, cards, together[turn], tuple(row[turn] for row in alone)) for turn, cards in enumerate(seen))
    return WantedPile(tuple(deck.id for deck in decks), pile.total, tuple(map(pile.serving, indexes)), tuple(turns))
