"""Make a deck's cards from `each`: one for every combination of its lists' values."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from pnpkit import limits
from pnpkit.model.cards import MadeCards, make_cards, slug
from pnpkit.model.game import Card
from pnpkit.model.ranges import TextRange, text_range
from pnpkit.problems import GameError, Problem, Where, excerpt, has_errors, refusal
from pnpkit.sources.tables.headers import RESERVED, field_key
from pnpkit.sources.tables.table import CardList
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable, where_of

_HINT = "write a list such as [red, blue], or a range such as 1..13, 10..50 by 10 or A..F"


class _List(Struct, frozen=True):
    """One of `each`'s lists. Its ranges are not yet spelt out."""

    key: str
    header: Scalar
    entries: tuple[tuple[Value, TextRange | None], ...]

    @property
    def length(self) -> int:
        return sum(len(spanned) if spanned else 1 for _, spanned in self.entries)


def multiplied(deck_id: str, each: Fields, given: MadeCards | None, room: int, problems: list[Problem]) -> MadeCards:
    """`given` holds the deck's own `cards`, if it has any, and `room` is how many more the game may have."""
    before = len(problems)
    bases = given or MadeCards((Card("", 1, (), {}, each.where),), {}, whole=True)
    try:
        lists = _lists(each)
        _require_room(bases, lists, room, each.where)
        values = {listed.key: _values(deck_id, listed, problems) for listed in lists}
        labels = dict(bases.labels)
        for made in values.values():
            labels |= {key: header for key, header in made.labels.items() if key not in labels}
        _require_cells(_size(bases, lists) * len(labels), each.where)
        cards, counted = _combinations(deck_id, bases, values)
    except GameError as failure:
        problems.extend(failure.problems)
        return MadeCards((), {}, whole=False)
    return MadeCards(cards, labels, bases.whole and not has_errors(problems[before:]), counted)


def _lists(each: Fields) -> list[_List]:
    lists: list[_List] = []
    for name, value in each.items():
        key, header = field_key(name), Scalar(name, where_of(name, value.where))
        if key in (*RESERVED, *(listed.key for listed in lists)):
            raise refusal("value", header.where, f"'each' can't set '{name}' here", "give this list another name")
        if not isinstance(value, Items) and _range_in(value) is None:
            message = f"'{name}' is '{excerpt(readable(value))}', which is neither a list nor a range"
            raise refusal("value", value.where, message, _HINT)
        if not value:
            raise refusal("value", value.where, f"'{name}' lists nothing, so the deck would have no cards", _HINT)
        entries = value if isinstance(value, Items) else [value]
        lists.append(_List(key, header, tuple((entry, _range_in(entry)) for entry in entries)))
    if not lists:
        raise refusal("value", each.where, "'each' has no lists", "give it a line such as 'rank: 1..13'")
    return lists


def _range_in(value: Value) -> TextRange | None:
    try:
        return text_range(value) if isinstance(value, Scalar) else None
    except ValueError as failure:
        raise refusal("value", value.where, f"the range '{excerpt(readable(value))}' {failure}", _HINT) from None


def _varies(base: Card, key: str) -> bool:
    """A card that fills a list's field itself, as a joker does its suit, is not multiplied by that list."""
    return not base.fields.get(key)


def _size(bases: MadeCards, lists: Sequence[_List]) -> int:
    lengths = {listed.key: listed.length for listed in lists}
    return sum(prod(length for key, length in lengths.items() if _varies(base, key)) for base in bases.cards)


def _require_room(bases: MadeCards, lists: Sequence[_List], room: int, where: Where) -> None:
    if max(_size(bases, lists), sum(listed.length for listed in lists) - len(lists)) > room:
        message = f"'each' would take the game over the limit of {limits.PRINTED_CARDS:,} printed cards"
        raise refusal("limit", where, message, "shorten its lists and ranges, or split the game")


def _require_cells(cells: int, where: Where) -> None:
    if cells > limits.VALUES:
        message = f"'each' would make {cells:,} fields, over the limit of {limits.VALUES:,}"
        raise refusal("limit", where, message, "shorten its lists and ranges, or use fewer fields")


def _values(deck_id: str, listed: _List, problems: list[Problem]) -> MadeCards:
    """Each value as a card of its own, so that it can bring more fields, a count and tags."""
    table = CardList({listed.key: listed.header}, [])
    ids = set()
    for row in _rows(listed, table.headers):
        value_id = readable(row.get("id")).strip() or _value_id(readable(row[listed.key]))
        if value_id in ids:
            message = f"two values of '{listed.header}' would have the id '{value_id}'"
            hint = f"for copies write {{{listed.header}: …, count: 2}}; for another card, give it an id in the same way"
            raise refusal("value", row.where, message, hint)
        ids.add(value_id)
        table.rows.append(Fields({**row, "id": Scalar(value_id, row.where)}.items(), row.where))
    made = make_cards(table, problems)
    contexts = (dict.fromkeys(card.fields, f"{deck_id}/each/{listed.key}/{card.id}") for card in made.cards)
    cards = (replace(card, shared=shared) for card, shared in zip(made.cards, contexts, strict=True))
    return replace(made, cards=tuple(cards))


def _rows(listed: _List, headers: dict[str, Scalar]) -> Iterator[Fields]:
    """`headers` gathers the fields' names as they were written."""
    for entry, spanned in listed.entries:
        if spanned:
            yield from (Fields([(listed.key, Scalar(text, entry.where))], entry.where) for text in spanned)
        elif isinstance(entry, Scalar):
            yield Fields([(listed.key, entry)], entry.where)
        elif isinstance(entry, Fields) and listed.key in map(field_key, entry):
            for name in entry:
                headers.setdefault(field_key(name), Scalar(name, where_of(name, entry.where)))
            yield Fields(((field_key(name), value) for name, value in entry.items()), entry.where)
        else:
            message = f"this entry does not say which '{listed.header}' it is"
            hint = f"write a plain value, or one with more fields such as {{{listed.header}: …, colour: red}}"
            raise refusal("value", entry.where, message, hint)


def _value_id(text: str) -> str:
    """Signs and symbols count, so that +1, -1, ♠ and ♥ all differ."""
    sign = {"+": "plus-", "-": "minus-", "−": "minus-"}.get(text[:1], "")
    words = slug(text)
    return sign + words if words else "-".join(f"u{ord(letter):x}" for letter in text[:6]) or "blank"


def _combinations(
    deck_id: str, bases: MadeCards, values: Mapping[str, MadeCards]
) -> tuple[tuple[Card, ...], frozenset[str]]:
    """The cards, with the last list changing fastest, and the ids of those that state a count."""
    cards: dict[str, Card] = {}
    counted = set()
    for base in bases.cards:
        keys = [key for key in values if _varies(base, key)]
        shared_base = replace(base, shared=dict.fromkeys(base.fields, f"{deck_id}/{base.id}"))
        for combination in product(*(values[key].cards for key in keys)):
            chosen = dict(zip(keys, combination, strict=True))
            card = _combined(shared_base, chosen, len(cards) + 1)
            if card.id in cards:
                message = f"'each' would give two cards the id '{excerpt(card.id)}'"
                raise refusal("value", base.where, message, "give this card, or one of the values, another id")
            cards[card.id] = card
            if base.id in bases.counted or any(value.id in values[key].counted for key, value in chosen.items()):
                counted.add(card.id)
    return tuple(cards.values()), frozenset(counted)


def _combined(base: Card, chosen: Mapping[str, Card], number: int) -> Card:
    """A field comes from the first to fill it: the card itself, then each value in turn."""
    makers = [base, *chosen.values()]
    fields: dict[str, Value] = {}
    shared: dict[str, str] = {}
    translations: dict[str, dict[str, Value]] = {}
    for maker in makers:
        taken = {key: value for key, value in maker.fields.items() if not fields.get(key)}
        fields |= taken
        shared |= {key: context for key, context in (maker.shared or {}).items() if key in taken}
        for language, cells in (maker.translations or {}).items():
            translations.setdefault(language, {}).update({key: cell for key, cell in cells.items() if key in taken})
    # By the lists' names, so that putting them in another order changes no id.
    ids = [base.id, *(chosen[key].id for key in sorted(chosen))]
    return Card(
        id="-".join(filter(None, ids)),
        count=prod(maker.count for maker in makers),
        tags=tuple(dict.fromkeys(tag for maker in makers for tag in maker.tags)),
        fields=fields,
        where=base.where if base.id else makers[1].where,
        translations=translations or None,
        number=number,
        shared=shared,
    )
