"""The rulebook's example rounds could really be played."""

from collections import Counter
from collections.abc import Iterator

from pnpkit.mechanics.glue.glue import Boast, ExampleRound, Glue, card_named
from pnpkit.mechanics.glue.lists import GlueLists
from pnpkit.mechanics.medals.scoring import Scoring
from pnpkit.model.game import Game
from pnpkit.model.mechanic import data_of
from pnpkit.problems import Problem, counted, error, excerpt, suggest
from pnpkit.sources.values import Scalar, where_of


def check(game: Game, glue: Glue) -> Iterator[Problem]:
    if not glue.examples:
        return
    stock, scoring = _Stock(game, glue), data_of(game, Scoring)
    for example in glue.examples:
        yield from stock.play(example)
        yield from _medals(example, scoring)


class _Stock:
    """The cards and glue that a round can use."""

    def __init__(self, game: Game, glue: Glue) -> None:
        self.glue = glue
        self.lists = GlueLists(glue) if glue.language == game.language else None
        self.words = set(glue.words) or set(game.decks) - {glue.deck, glue.leads}
        self.counts = {
            key: {card.id: card.count for card in deck.cards if card.count}
            for key, deck in game.decks.items()
            if deck.whole
        }

    def play(self, example: ExampleRound) -> Iterator[Problem]:
        used: Counter[tuple[str, str]] = Counter()
        if self.glue.leads:
            yield from self._take(self.glue.leads, example.judge, example.judge, used)
        for boast in example.boasts:
            yield from self._boast(boast, example, used)

    def _boast(self, boast: Boast, example: ExampleRound, used: Counter[tuple[str, str]]) -> Iterator[Problem]:
        has_word = False
        for part in boast.parts:
            if named := card_named(part):
                deck, card = named
                has_word |= deck != self.glue.deck
                if deck in self.words or deck == self.glue.deck:
                    yield from self._take(deck, card, part, used)
                else:
                    message = f"'{excerpt(deck)}' is not a deck of word cards"
                    yield error("example", part.where, message, suggest(deck, self.words))
            elif self.lists and self.lists.outside(part):
                message = f"'{excerpt(part)}' is not legal glue"
                yield error("example", part.where, message, "use a word in a class's list; write a card as deck/id")
        if not has_word:
            where = boast.parts[0].where if boast.parts else where_of(boast.why, example.where)
            yield error("example", where, "this boast has no word card", "add one, written as deck/id")

    def _take(self, deck: str, card: str, part: Scalar, used: Counter[tuple[str, str]]) -> Iterator[Problem]:
        if deck not in self.counts:
            return
        used[deck, card] += 1
        copies = self.counts[deck].get(card, 0)
        if not copies:
            message = f"the deck '{deck}' prints no card '{excerpt(card)}'"
            yield error("example", part.where, message, suggest(card, self.counts[deck]))
        elif used[deck, card] > copies:
            message = f"this round uses '{part}' {used[deck, card]} times, and the deck has {copies}"
            yield error("example", part.where, message, "use another card")


def _medals(example: ExampleRound, scoring: Scoring | None) -> Iterator[Problem]:
    known = list(scoring.medals) if scoring else []
    awarded = scoring.awards(example.players, example.round) if scoring else {}
    given: set[str] = set()
    for medal in (boast.medal for boast in example.boasts if boast.medal):
        if medal not in known:
            yield error("example", medal.where, f"there is no medal '{excerpt(medal)}'", suggest(medal, known))
        elif medal not in awarded:
            players = counted(example.players, "player")
            message = f"round {example.round} awards no {medal} with {players}, counting the judge"
            yield error("example", medal.where, message, "change the medal, the round or the number of boasts")
        elif medal in given:
            yield error("example", medal.where, f"this round gives {medal} twice", "give each medal to one boast")
        given.add(medal)
