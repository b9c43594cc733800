"""A rule's expression, asked of one card at a time."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Environment, nodes

from pnpkit.model.game import Card, Deck
from pnpkit.problems import excerpt, refusal
from pnpkit.sources.values import Scalar, readable
from pnpkit.templating.expressions.engine import Engine
from pnpkit.templating.expressions.facts import identifier
from pnpkit.templating.expressions.values import BLANK, NotANumber, Numeral, numeric, truth


def _only_with_numbers(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def method(self: Any, other: Any) -> bool:
        if isinstance(numeric(other), str):
            raise NotANumber(other)
        return compare(self, other)

    return method


class _StrictNumeral(Numeral):
    """A template puts 3 before X as in an alphabet. A rule that did so would pass or fail by luck."""

    __slots__ = ()
    __lt__ = _only_with_numbers(Numeral.__lt__)
    __le__ = _only_with_numbers(Numeral.__le__)
    __gt__ = _only_with_numbers(Numeral.__gt__)
    __ge__ = _only_with_numbers(Numeral.__ge__)


class Condition:
    """Raises GameError at once for a fault of the expression itself, such as a name that no card has."""

    def __init__(self, source: Scalar, decks: list[Deck], engine: Engine, facts: Mapping[str, Any]) -> None:
        if source.lstrip().startswith("{{"):
            raise refusal("template", source.where, "a rule's expression has no braces", "take out the {{ and }}")
        self.source = source
        self._engine, self._facts = engine, facts
        self._run = engine.expression(source, source.where)
        self._blank = {name: BLANK for deck in decks for key in deck.labels for name in (key, identifier(key))}
        known = {**facts, **self._blank, **dict.fromkeys(("id", "count", "tags", "card", "deck"), BLANK)}
        tree = Environment().parse(f"{{{{ ({source}) }}}}")
        names = dict.fromkeys(node.name for node in tree.find_all(nodes.Name))
        for name in (name for name in names if name not in known):
            engine.expression(name, source.where)(known)
        members = (
            (node.node.name, node.attr) for node in tree.find_all(nodes.Getattr) if isinstance(node.node, nodes.Name)
        )
        self._quoted = list(dict.fromkeys([*((name, "") for name in names), *members]))

    def holds(self, deck: Deck, card: Card) -> bool:
        """Raises GameError if this card's values don't suit it."""
        self._engine.budget.renew()
        return truth(self._run(self._names(deck, card)))

    def values(self, deck: Deck, card: Card) -> str:
        """What the expression saw: `power is 8, cost is 3`."""
        names = self._names(deck, card)
        seen = []
        for name, member in self._quoted:
            value = names[name]
            if member:
                value = value.get(member) if isinstance(value, Mapping) else None
            if isinstance(value, str | int | float | list):
                seen.append(f"{name}.{member}".rstrip(".") + f" is {excerpt(readable(value)) or 'blank'}")
        return ", ".join(seen)

    def _names(self, deck: Deck, card: Card) -> dict[str, Any]:
        deck_facts = self._facts["decks"][deck.id]
        fields = {
            key: _StrictNumeral(value, value.where) if isinstance(value, Numeral) else value
            for key, value in (self._blank | deck_facts.card(card)).items()
        }
        return {**self._facts, **fields, "card": fields, "deck": deck_facts, "game": self._facts["game"]}
