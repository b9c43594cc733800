"""The notation for what a hand or a roll should hold: `2+ type=Land and cost<=2`."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from pnpkit.model.cells import cell_text, cell_values, field_named, number_in
from pnpkit.model.chances.effort import Unanswerable
from pnpkit.model.game import Card, naming_field
from pnpkit.model.queries import folded
from pnpkit.problems import excerpt, suggest

_HINT = 'write it like "2+ type=Land", "1-3 cost<=2" or "0 tag=curse"'
_LONGEST = 500
_AMOUNT = re.compile(r"(-?\d{1,9})(?: ?(\+)| ?[-–] ?(-?\d{1,9}))?(?: (?![=<>!~])|$|(?<=\+))")
_COMPARISON = re.compile(r"([^=<>!~]+?) ?(<=|>=|!=|==|=|<|>|~) ?(.*)")
_SIGN = re.compile(r"[=<>~]")
_AND = re.compile(r"( and | ?&&? ?|, ?)", re.IGNORECASE)
_OR = re.compile(r"( or )", re.IGNORECASE)
_ORDERS: Mapping[str, Callable[[Fraction, Fraction], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# What every card has beside its fields. A field of one of these names comes first.
_TAG_KEYS, _CARD_KEYS = ("tag", "tags"), ("card", "id", "name")

CardTest = Callable[[Card], bool]


class Amount(Struct, frozen=True):
    """`most` is None if there is no upper end."""

    least: int
    most: int | None

    def admits(self, number: int | Fraction) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)

    def __str__(self) -> str:
        if self.most is None:
            return f"at least {self.least}"
        return f"exactly {self.least}" if self.least == self.most else f"{self.least} to {self.most}"


class Want(Struct, frozen=True):
    """`group` says which cards count. It is blank for the sum of a roll."""

    text: str
    amount: Amount
    group: str

    def __str__(self) -> str:
        return f"{self.amount} {self.group}".strip()


def parse_want(text: str) -> Want:
    """With no number in front, it asks for at least one."""
    typed = " ".join(text.replace("≤", "<=").replace("≥", ">=").split())
    if not typed or len(typed) > _LONGEST:
        raise Unanswerable(f"'{excerpt(typed)}' is too long" if typed else "what is wanted is blank", _HINT)
    match = _AMOUNT.match(typed)
    if not match:
        return Want(typed, Amount(1, None), typed)
    least, most = int(match[1]), None if match[2] else int(match[3] or match[1])
    if most is not None and most < least:
        raise Unanswerable(f"the range in '{excerpt(typed)}' runs backwards", f"write {most}-{least}")
    return Want(typed, Amount(least, most), typed[match.end() :].strip())


def group_test(want: Want, cards: Sequence[Card]) -> CardTest:
    """Whether a card is in the group. A field or word that none of `cards` has is refused, as a likely slip."""
    if not want.group:
        raise Unanswerable(f"'{want.text}' does not say which cards", _HINT)
    choices = [
        [_condition(condition, cards) for condition in _split(choice, _AND)] for choice in _split(want.group, _OR)
    ]
    return lambda card: any(all(test(card) for test in tests) for tests in choices)


def _split(text: str, joiner: re.Pattern[str]) -> list[str]:
    """Cut only before a comparison, so that `name=Sword and Shield` stays whole."""
    first, *rest = joiner.split(text)
    conditions = [first]
    for word, following in zip(rest[::2], rest[1::2], strict=True):
        if _SIGN.search(following):
            conditions.append(following)
        else:
            conditions[-1] += word + following
    return conditions


def _condition(text: str, cards: Sequence[Card]) -> CardTest:
    if not _SIGN.search(text):
        return _equal(text, cards, lambda card: [*_names(card), *card.tags], "the name or tag")
    match = _COMPARISON.fullmatch(text)
    if not match or _SIGN.search(match[3]):
        raise Unanswerable(f"'{excerpt(text)}' is not one comparison", "join two with 'and': cost>=2 and cost<=4")
    name, sign, wanted = match.groups()
    values = _reader(name, cards)
    if sign in _ORDERS:
        return _ordered(name, sign, wanted, cards, values)
    if sign == "~":
        words = [folded(word) for word in _alternatives(wanted)]
        return lambda card: any(word in folded(value) for value in values(card) for word in words)
    equal = _equal(wanted, cards, values, f"the {name}")
    return (lambda card: not equal(card)) if sign == "!=" else equal


def _reader(name: str, cards: Sequence[Card]) -> Callable[[Card], list[str]]:
    """What a card has under this name: the whole cell and each value in it, translated and not."""
    fields = dict.fromkeys(key for card in cards for key in card.fields)
    if key := field_named(name, fields):
        return lambda card: _spellings(card, key)
    if name.lower() in _TAG_KEYS:
        return lambda card: list(card.tags)
    if name.lower() in _CARD_KEYS:
        return _names
    raise Unanswerable(f"no card has the field '{excerpt(name)}'", suggest(name, [*fields, "card", "tag"]))


def _spellings(card: Card, key: str) -> list[str]:
    cell = card.fields.get(key)
    texts = []
    for source in (True, False):
        texts += [cell_text(cell, source=source), *cell_values(cell, source=source)]
    return [text for text in dict.fromkeys(texts) if text]


def _names(card: Card) -> list[str]:
    cell = card.fields.get(naming_field(card.fields) or "")
    return [card.id, cell_text(cell, source=True), cell_text(cell)]


def _alternatives(text: str) -> list[str]:
    return [re.sub(r"""^(['"])(.*)\1$""", r"\2", word.strip()) for word in text.split("|")]


def _comparable(text: str) -> Fraction | str:
    number = number_in(text)
    return folded(text) if number is None else number


def _equal(wanted: str, cards: Sequence[Card], values: Callable[[Card], list[str]], what: str) -> CardTest:
    """Nothing after the sign asks for a blank."""
    words = {_comparable(word): word for word in _alternatives(wanted)}
    known = {folded(value) for card in cards for value in values(card)}
    for key, word in words.items():
        if isinstance(key, str) and key and key not in known:
            listed = re.search(r",| or ", word)
            hint = "put | between alternatives: type=Land|Spell" if listed else suggest(word, map(excerpt, known))
            raise Unanswerable(f"no card has {what} '{excerpt(word)}'", hint)
    return lambda card: any(_comparable(value) in words for value in values(card) or [""])


def _ordered(name: str, sign: str, wanted: str, cards: Sequence[Card], values: Callable[[Card], list[str]]) -> CardTest:
    """A blank or an X is no number, so it is neither above nor below one."""
    bound = number_in(wanted)
    if bound is None:
        raise Unanswerable(f"{sign} needs a number, not '{excerpt(wanted)}'", f"write it like {name}{sign}2")

    def numbers(card: Card) -> list[Fraction]:
        return [number for value in values(card) if (number := number_in(value)) is not None]

    if not any(map(numbers, cards)):
        raise Unanswerable(f"no card's {name} is a number", "compare text with = or ~")
    return lambda card: any(_ORDERS[sign](number, bound) for number in numbers(card))
