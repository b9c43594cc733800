"""Run a deck's formulas for one card, each after those that it uses."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from pnpkit import limits
from pnpkit.language.locale import Locale
from pnpkit.model.formulas import COUNT
from pnpkit.model.game import Card, Deck
from pnpkit.problems import GameError, refusal
from pnpkit.sources.values import Value
from pnpkit.templating.computed.results import as_count, as_field, with_source
from pnpkit.templating.expressions.budget import Budget, OverBudget
from pnpkit.templating.expressions.engine import Expression, Names, over_budget
from pnpkit.templating.expressions.facts import DeckFacts, identifier
from pnpkit.templating.expressions.values import field_value

_OWN_NAMES = ("card", "deck", "game")


class DeckFormulas(Struct, frozen=True):
    """The formulas to run on a deck, and what they see."""

    deck: Deck
    expressions: Mapping[str, Expression[Any]]
    deck_facts: DeckFacts
    facts: Names
    budget: Budget
    locale: Locale
    translating: bool = False


class CardWorking:
    """One card's computed values, each worked out when it is first needed. Its methods raise GameError."""

    def __init__(self, formulas: DeckFormulas, card: Card) -> None:
        self._formulas, self._card = formulas, card
        self._fields = formulas.deck_facts.card(card)
        own_names = {"deck": formulas.facts["decks"][formulas.deck.id], "game": formulas.facts["game"]}
        self._names = {**formulas.facts, **self._fields, **own_names, "card": _LazyCard(self._fields, self._settle)}
        keys = [key for key in card.computed if key in formulas.expressions]
        aliases = {identifier(key): key for key in keys if identifier(key) not in formulas.deck.labels}
        self._key_of = aliases | {key: key for key in keys}
        self._values: dict[str, Value] = {}
        self._started: list[str] = []

    def count(self) -> int:
        self._settle(COUNT)
        return int(self._fields[COUNT])

    def field(self, key: str) -> Value:
        self._settle(key)
        return self._values[key]

    def _settle(self, name: str) -> None:
        """Bring a name up to date, if a formula gives it."""
        key = self._key_of.get(name)
        if key is None or key in self._values:
            return
        if key in self._started:
            raise self._circle(self._started[self._started.index(key) :])
        expression, where = self._formulas.expressions[key], self._formulas.deck.formulas[key].where
        if len(self._started) >= limits.NESTING:
            message = f"formulas use one another deeper than the limit of {limits.NESTING}"
            raise refusal("limit", where, message, "join some of them")
        self._started.append(key)
        for used in sorted(expression.names.difference(_OWN_NAMES)):
            self._settle(used)
        try:
            self._keep(key, expression.run(self._names))
        except OverBudget as failure:
            raise over_budget(failure, where) from None
        self._started.pop()

    def _keep(self, key: str, result: Any) -> None:
        where, locale = self._formulas.deck.formulas[key].where, self._formulas.locale
        seen: Any
        if key == COUNT:
            seen = as_count(result, where)
            value = as_field(seen, where, locale)
        else:
            value = as_field(result, where, locale)
            if self._formulas.translating:
                value = with_source(value, self._card.fields.get(key))
            # Other formulas get a fraction before it is rounded, and true or false as such.
            is_exact = isinstance(result, bool) or (isinstance(result, float) and not result.is_integer())
            seen = result if is_exact else field_value(value)
        self._values[key] = value
        for name in (key, identifier(key)):
            if self._key_of.get(name) == key:
                self._fields[name] = seen
                if name not in _OWN_NAMES:
                    self._names[name] = seen

    def _circle(self, keys: list[str]) -> GameError:
        """Told from the formula that is written first, so that every card and every way in gives one message."""
        formulas = self._formulas.deck.formulas
        first = keys.index(min(keys, key=list(formulas).index))
        keys = keys[first:] + keys[:first]
        if len(keys) == 1:
            message = f"'{keys[0]}' is computed from itself"
            hint = f"call the cards' own field 'base {keys[0]}', and use base_{identifier(keys[0])} here"
        else:
            message = "these are computed from one another: " + " → ".join([*keys, keys[0]])
            hint = "write one of them on the cards, or compute it from other fields"
        return refusal("template", formulas[keys[0]].where, message, hint)


class _LazyCard(Mapping[str, Any]):
    """`card`, whose computed fields are worked out as they are asked for."""

    def __init__(self, fields: Mapping[str, Any], settle: Callable[[str], None]) -> None:
        self._fields, self._settle = fields, settle

    def __contains__(self, key: object) -> bool:
        return key in self._fields

    def __getitem__(self, key: str) -> Any:
        self._settle(key)
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)
