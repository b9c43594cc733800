"""What differs between the cards of a file and those of its download."""

from collections.abc import Callable, Hashable, Sequence

from msgspec import Struct

from pnpkit.model.cards import slug
from pnpkit.model.game import Card, naming_field
from pnpkit.sources.values import readable


class FieldChange(Struct, frozen=True):
    name: str
    old: str
    new: str


class CardChange(Struct, frozen=True):
    """`fields` is empty for a card that was added or removed."""

    id: str
    name: str
    fields: tuple[FieldChange, ...] = ()


class PulledChanges(Struct, frozen=True):
    added: tuple[CardChange, ...]
    removed: tuple[CardChange, ...]
    changed: tuple[CardChange, ...]
    reordered: bool


def changes_between(old: Sequence[Card], new: Sequence[Card]) -> PulledChanges:
    unmatched = dict(enumerate(old))
    earlier: dict[int, int] = {}
    for likeness in _LIKENESSES:
        waiting: dict[Hashable, list[int]] = {}
        for place, card in reversed(unmatched.items()):
            waiting.setdefault(likeness(card), []).append(place)
        for place, card in enumerate(new):
            if place not in earlier and (alike := waiting.get(likeness(card))):
                earlier[place] = alike.pop()
                del unmatched[earlier[place]]
    old_places = [earlier[place] for place in sorted(earlier)]
    compared = (_compared(old[earlier[place]], new[place]) for place in sorted(earlier))
    return PulledChanges(
        added=tuple(CardChange(card.id, _name(card)) for place, card in enumerate(new) if place not in earlier),
        removed=tuple(CardChange(card.id, _name(card)) for card in unmatched.values()),
        changed=tuple(change for change in compared if change.fields),
        reordered=old_places != sorted(old_places),
    )


def _compared(old: Card, new: Card) -> CardChange:
    before, after = _cells(old), _cells(new)
    if not all(card.id.startswith(slug(_name(card))) for card in (old, new)):
        # A translation follows its card's id, so one that was typed matters though it doesn't print.
        before["id"], after["id"] = old.id, new.id
    fields = (FieldChange(key, before.get(key, ""), after.get(key, "")) for key in before | after)
    return CardChange(new.id, _name(new), tuple(field for field in fields if field.old != field.new))


def _cells(card: Card) -> dict[str, str]:
    cells = {key: readable(value) for key, value in card.fields.items()}
    for code, fields in (card.translations or {}).items():
        cells |= {f"{key}:{code}": readable(value) for key, value in fields.items()}
    cells |= {"count": str(card.count), "tags": ", ".join(card.tags)}
    return {key: text for key, text in cells.items() if text}


def _name(card: Card) -> str:
    key = naming_field(card.fields)
    return readable(card.fields[key]) if key else card.id


def _all_but_name(card: Card) -> Hashable:
    """Cards that have nothing but a name are never taken for one that was renamed."""
    cells = {key: text for key, text in _cells(card).items() if key != naming_field(card.fields)}
    return frozenset(cells.items()) if cells.keys() - {"count", "tags"} else id(card)


# What makes a card the same as an earlier one, surest first. The ids of namesakes shift when one of them changes.
_LIKENESSES: tuple[Callable[[Card], Hashable], ...] = (
    lambda card: (card.id, frozenset(_cells(card).items())),
    lambda card: frozenset(_cells(card).items()),
    lambda card: card.id,
    _name,
    _all_but_name,
)
