"""Run the formulas of every deck in a game."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from msgspec.structs import replace

from pnpkit import limits
from pnpkit.language.translator import Translator
from pnpkit.model.decks import check_total
from pnpkit.model.formulas import COUNT
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.queries import label
from pnpkit.problems import GameError, Problem, Where, amended, counted, excerpt, refusal
from pnpkit.templating.computed.cards import CardWorking, DeckFormulas
from pnpkit.templating.computed.formulas import compile_formula
from pnpkit.templating.expressions.budget import weight
from pnpkit.templating.expressions.engine import Engine
from pnpkit.templating.expressions.facts import DeckFacts, game_facts


def computed_game(game: Game, translator: Translator | None, problems: list[Problem]) -> Game:
    """With no `translator`, counts and fields in the game's own language. With one, those fields in its language.

    A deck whose formula fails is reported, and is no longer `whole`. Raises GameError past a limit.
    """
    if translator is not None:
        return _Calculator(game, translator, problems).translated()
    own_language = Translator(game.language, game.language)
    # Counts come first, so that fields can use every deck's total.
    game = _Calculator(game, own_language, problems).with_counts()
    check_total(game.decks)
    return _Calculator(game, own_language, problems).with_fields()


class _Calculator:
    def __init__(self, game: Game, translator: Translator, problems: list[Problem]) -> None:
        self._game, self._translator, self._problems = game, translator, problems
        self._written = {key: _as_written(deck) for key, deck in game.decks.items()}
        self._characters = 0
        self._uncounted: list[str] = []

    def with_counts(self) -> Game:
        """In the order written, so that a count can use the total of an earlier deck."""

        def with_count(formulas: DeckFormulas, card: Card) -> Card:
            return replace(card, count=CardWorking(formulas, card).count()) if COUNT in card.computed else card

        decks = dict(self._game.decks)
        self._uncounted = [deck.id for deck in decks.values() if COUNT in deck.formulas]
        while self._uncounted:
            key = self._uncounted[0]
            decks[key] = self._deck(decks[key], decks[key].formulas, with_count)
            self._written[key] = _as_written(decks[key])
            self._uncounted.remove(key)
        return replace(self._game, decks=decks)

    def with_fields(self) -> Game:
        decks = {key: self._deck(deck, _field_keys(deck), self._with_fields) for key, deck in self._game.decks.items()}
        return replace(self._game, decks=decks)

    def translated(self) -> Game:
        def translated_card(formulas: DeckFormulas, card: Card) -> Card:
            return self._with_fields(replace(formulas, translating=True), card) if card.count else card

        decks = {}
        for deck in self._game.decks.values():
            keys = [key for key in _field_keys(deck) if key not in deck.untranslated]
            decks[deck.id] = self._deck(deck, keys, translated_card)
        return replace(self._game, decks=decks)

    def _deck(self, deck: Deck, keys: Collection[str], work: Callable[[DeckFormulas, Card], Card]) -> Deck:
        """`keys` are the formulas that may run."""
        if not keys or not deck.whole:
            return deck
        formulas = self._compiled(deck, keys)
        if formulas is None:
            return replace(deck, whole=False)
        cards, failures = [], []
        for card in deck.cards:
            formulas.budget.renew()
            try:
                cards.append(work(formulas, card))
            except GameError as failure:
                if failure.problems[0].code == "limit":
                    raise
                cards.append(card)
                failures.append((card, failure.problems[0]))
        self._problems.extend(_once_each(deck, failures))
        return replace(deck, cards=tuple(cards), whole=not failures)

    def _compiled(self, deck: Deck, keys: Collection[str]) -> DeckFormulas | None:
        game, locale = replace(self._game, decks=self._written), self._translator.locale
        # The engine's functions give odds, which must not come from counts that are yet to change.
        settled = {key: other for key, other in game.decks.items() if key not in self._uncounted}
        engine = Engine(replace(game, decks=settled), locale)
        expressions = {}
        for key in keys:
            try:
                expressions[key] = compile_formula(deck.formulas[key], engine, self._translator)
            except GameError as failure:
                self._problems.extend(failure.problems)
        if len(expressions) < len(keys):
            return None
        facts = game_facts(game, locale)
        for key in self._uncounted:
            facts["decks"][key] = _UncountedDeck(game.decks[key], game, deck.formulas[COUNT].where)
        return DeckFormulas(deck, expressions, DeckFacts(deck, game), facts, engine.budget, locale)

    def _with_fields(self, formulas: DeckFormulas, card: Card) -> Card:
        working, fields = CardWorking(formulas, card), dict(card.fields)
        for key in card.computed:
            if key in formulas.expressions:
                fields[key] = working.field(key)
                self._afford(weight(fields[key]), fields[key].where)
        return replace(card, fields=fields)

    def _afford(self, characters: int, where: Where) -> None:
        self._characters += characters
        if self._characters > limits.TEXT_FILE_BYTES:
            message = f"the computed fields hold more than a text file may, {limits.TEXT_FILE_BYTES // limits.MIB} MiB"
            raise refusal("limit", where, message, "make them shorter, or put the text in the template")


class _UncountedDeck(DeckFacts):
    """A deck whose counts are still to be computed, as the count at `where` sees it."""

    def __init__(self, deck: Deck, game: Game, where: Where) -> None:
        super().__init__(deck, game)
        self._where = where

    def __getitem__(self, key: str) -> Any:
        if key in ("total", "cards", "by_id", "chances"):
            message = f"this count needs '{key}' of the deck '{self._deck.id}', whose counts are not yet computed"
            raise refusal(
                "template", self._where, message, "use a number in 'values', or a deck that is written earlier"
            )
        return super().__getitem__(key)


def _field_keys(deck: Deck) -> list[str]:
    return [key for key in deck.formulas if key != COUNT]


def _as_written(deck: Deck) -> Deck:
    """Without its computed fields, so that a formula which asks another card for one fails, and gets no stale value."""
    if not deck.formulas:
        return deck
    labels = {key: header for key, header in deck.labels.items() if key not in deck.formulas}
    cards = (
        replace(card, fields={key: value for key, value in card.fields.items() if key in labels}) for card in deck.cards
    )
    return replace(deck, labels=labels, cards=tuple(cards))


def _once_each(deck: Deck, failures: list[tuple[Card, Problem]]) -> Iterator[Problem]:
    """One problem for each formula that fails, which names the first card."""
    by_place: dict[Where, list[tuple[Card, Problem]]] = {}
    for card, problem in failures:
        by_place.setdefault(problem.where, []).append((card, problem))
    for (card, problem), *others in by_place.values():
        more = f" and {counted(len(others), 'other')}" if others else ""
        message = f"{problem.message} (card '{excerpt(deck.name_of(card))}'{more})"
        yield amended(problem, message=message, card=label(deck, card))
