"""Tell which of a deck's fields hold numbers, which sort the cards into kinds, and which is the cost."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.model.cells import cell_text, cell_values, field_named, number_in
from pnpkit.model.game import NAME_FIELDS, Card, Deck, naming_field
from pnpkit.model.queries import folded

TAGS = "tags"
KEYWORD_FIELDS = ("keyword", "keywords", "abilities", "traits", "mechanics")

_COST = re.compile(
    r"(?:.*[ _])?(?:cost|price|kosten|preis|coût|cout|prix|coste?|costo|custo|precio|prezzo|koszt|цена|стоимость"
    r"|コスト|费用|비용)(?:[ _].*)?|mana|cmc|mana ?(?:cost|value)"
)
_KIND = re.compile(r"(?:card[ _]?)?(?:type|kind|category|typ|tipo|тип|種類|类型)")
_SERIAL = re.compile(r"(?:.*[ _])?(?:id|no\.?|nr\.?|#|index|version|collector[ _]number)|(?:card|set)[ _]number|num")
_DECORATION = re.compile(r"flavou?r(?:[ _]text)?|art|artist|image|illustrator|notes?")
_FILE_OR_CODE = re.compile(r".*\.(?:png|jpe?g|webp|svg|gif|tiff?|pdf)|#[0-9a-f]{3,8}|https?://.*", re.IGNORECASE)
# An X or a * may stand among numbers.
_NUMERIC_SHARE = 0.7
_RECURRING_SHARE = 0.6
_LONGEST_KIND = 28
_FEW_DESIGNS = 12
_DASHES = ("-", "--", "–", "—", "n/a", "N/A")


class Focus(Struct, frozen=True):
    """What to look at. Each field is guessed unless it is named.

    `by` splits the curves, `numbers` are weighed against `cost`, and less is better in `cost` and in `lower`.
    """

    decks: tuple[str, ...] = ()
    by: str | None = None
    cost: str | None = None
    numbers: tuple[str, ...] = ()
    lower: tuple[str, ...] = ()
    without: tuple[str, ...] = ()


class Columns(Struct, frozen=True):
    """Keys of a deck's fields. `numbers` get curves and `kinds` splits. `weighed` has neither `cost` nor `by`.

    `worded_costs` hold costs such as `2 blood`, which can only be equal or not.
    """

    numbers: tuple[str, ...]
    kinds: tuple[str, ...]
    by: str | None
    cost: str | None
    weighed: tuple[str, ...]
    lower: frozenset[str]
    worded_costs: tuple[str, ...]

    @property
    def alike(self) -> tuple[str, ...]:
        """What two cards must share for one to beat the other."""
        return tuple(dict.fromkeys(key for key in (self.by, *self.worded_costs) if key))


def printed_cards(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.count]


def without_dashes(deck: Deck) -> Deck:
    """Designers write a dash for a blank."""

    def filled(card: Card) -> Card:
        return replace(card, fields={key: cell for key, cell in card.fields.items() if cell not in _DASHES})

    return replace(deck, cards=tuple(map(filled, deck.cards)))


def key_in(deck: Deck, name: str | None) -> str | None:
    if name is None:
        return None
    naming = naming_field(deck.cards[0].fields) if deck.cards else None
    return field_named(name, deck.labels) or {"tag": TAGS, TAGS: TAGS, "card": naming}.get(name.lower())


def label_of(deck: Deck, key: str) -> str:
    label = " ".join(deck.labels.get(key, key).replace("_", " ").split())
    return label[:1].upper() + label[1:]


def values_of(card: Card, key: str) -> list[str]:
    return list(card.tags) if key == TAGS else cell_values(card.fields.get(key))


def columns_of(deck: Deck, focus: Focus) -> Columns:
    cards = printed_cards(deck)
    chosen = [key for name in focus.numbers if (key := key_in(deck, name))]
    named_cost, by = key_in(deck, focus.cost), key_in(deck, focus.by)
    numbers, kinds = [], []
    for key in deck.labels:
        cells = [text for card in cards if (text := cell_text(card.fields.get(key)))]
        if key in (*chosen, named_cost):
            numbers.append(key)
        elif not cells or (key != by and _is_serial(key, cells)):
            continue
        elif sum(number_in(cell) is not None for cell in cells) >= _NUMERIC_SHARE * len(cells):
            numbers.append(key)
        elif key == by or (key not in NAME_FIELDS + KEYWORD_FIELDS and _holds_kinds(key, cards)):
            kinds.append(key)
    if any(card.tags for card in cards):
        kinds.append(TAGS)
    # A deck of a few cards in different numbers is best pictured by those numbers.
    if not kinds and len(cards) <= _FEW_DESIGNS and len({card.count for card in cards}) > 1:
        kinds += [key for key in [key_in(deck, "card")] if key and key not in numbers]
    costs = sorted((key for key in numbers if _COST.fullmatch(key)), key=lambda key: -_filled(key, cards))
    cost = named_cost or next(iter(costs), None)
    by = by or next((key for key in kinds if _KIND.fullmatch(key)), None)
    weighed = tuple(key for key in chosen or numbers if key not in (cost, by))
    lower = {cost, *costs, *(key_in(deck, name) for name in focus.lower)}
    worded = tuple(key for key in deck.labels if _COST.fullmatch(key) and key not in numbers and _filled(key, cards))
    return Columns(tuple(numbers), tuple(kinds), by, cost, weighed, frozenset(key for key in lower if key), worded)


def is_bookkeeping(key: str, text: str) -> bool:
    """Whether a cell has no bearing on play."""
    return bool(_SERIAL.fullmatch(key) or _DECORATION.fullmatch(key) or _FILE_OR_CODE.fullmatch(text))


def _filled(key: str, cards: Sequence[Card]) -> int:
    return sum(bool(card.text(key)) for card in cards)


def _is_serial(key: str, cells: Sequence[str]) -> bool:
    """Whether a field only numbers the cards."""
    if _SERIAL.fullmatch(key):
        return True
    if len(cells) < 15 or not all(cell.isdecimal() and len(cell) < 15 for cell in cells):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(cells))


def _holds_kinds(key: str, cards: Sequence[Card]) -> bool:
    """Short values that recur, unlike sentences, names and files."""
    values = [folded(value) for card in cards for value in values_of(card, key)]
    wordy = sum(len(value) > _LONGEST_KIND or value.endswith((".", "!", "?", "。")) for value in values)
    if not values or wordy > len(values) / 5 or any(map(_FILE_OR_CODE.fullmatch, values[:20])):
        return False
    uses = Counter(values)
    is_constant = len(uses) == 1 and len(values) == len(cards)
    recurring = sum(number for number in uses.values() if number > 1)
    return not is_constant and (recurring >= _RECURRING_SHARE * len(values) or bool(_KIND.fullmatch(key)))
