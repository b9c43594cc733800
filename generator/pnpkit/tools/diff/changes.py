"""What changed between two manifests."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from msgspec import Struct

from pnpkit.kit.manifest import Manifest, RecordedCard
from pnpkit.mechanics.numbers import NUMBER_TITLES, comparable
from pnpkit.model.game import percent
from pnpkit.tools.diff.matching import Pair, pair_cards
from pnpkit.tools.diff.words import Rewording, rewordings


class Edit(NamedTuple):
    """A field or a number, before and after. A list's entries are named by their place, from 1."""

    name: str | int
    old: str | int
    new: str | int

    def as_words(self) -> Rewording:
        return Rewording("", str(self.old), str(self.new))


class CardEdit(NamedTuple):
    """`sides` are those whose print differs. `words` is None if what either says is not known."""

    old: RecordedCard
    new: RecordedCard
    sides: Sequence[str]
    fields: Sequence[Edit]
    words: Sequence[Rewording] | None

    @property
    def is_look_only(self) -> bool:
        """Whether no field is changed, and no printed word is known to be."""
        return not self.fields and not self.words


class Shift(NamedTuple):
    """A card's count or chance, before and after."""

    card: RecordedCard
    old: int
    new: int


class Differences(Struct, frozen=True):
    """A card has `changed` if its print has. If only its data has, it is `unprinted`.

    Changed cards with new words or fields come before those with only a new look.
    """

    added: Sequence[RecordedCard]
    removed: Sequence[RecordedCard]
    changed: Sequence[CardEdit]
    unprinted: Sequence[CardEdit]
    recounted: Sequence[Shift]
    odds: Sequence[Shift]
    numbers: Mapping[str, Sequence[Edit]]
    values: Sequence[Edit]
    pages: Mapping[str, Sequence[int]]

    def as_json(self) -> dict[str, Any]:
        return {
            "added": [_named(card) | {"count": card.copies} for card in self.added],
            "removed": [_named(card) | {"count": card.copies} for card in self.removed],
            "changed": list(map(_edit_json, self.changed)),
            "recounted": [_named(card) | {"old": old, "new": new} for card, old, new in self.recounted],
            "unprinted": list(map(_edit_json, self.unprinted)),
            "odds": [_named(card) | {"old": old, "new": new} for card, old, new in self.odds],
            **{key: [edit._asdict() for edit in edits] for key, edits in self.numbers.items()},
            "values": [edit._asdict() for edit in self.values],
            "pages": dict(self.pages),
        }


def differences(old: Manifest, new: Manifest) -> Differences:
    pairing = pair_cards(old.cards, new.cards)
    edits = [_card_edit(before, after) for before, after in pairing.pairs]
    return Differences(
        added=pairing.added,
        removed=pairing.removed,
        changed=sorted((edit for edit in edits if edit.sides), key=lambda edit: edit.is_look_only),
        unprinted=[edit for edit in edits if edit.fields and not edit.sides],
        recounted=[Shift(b, a.copies, b.copies) for a, b in pairing.pairs if a.copies != b.copies],
        odds=_odds(pairing.pairs, old, new),
        numbers={key: edits_between(*comparable(old.numbers.get(key), new.numbers.get(key))) for key in NUMBER_TITLES},
        values=edits_between(old.values, new.values),
        pages=_pages(old.pages, new.pages),
    )


def _card_edit(old: RecordedCard, new: RecordedCard) -> CardEdit:
    sides = [
        side
        for side, before, after in (("front", old.front, new.front), ("back", old.back, new.back))
        if before != after
    ]
    fields = edits_between({**old.fields, "tags": ", ".join(old.tags)}, {**new.fields, "tags": ", ".join(new.tags)})
    if old.form_name != new.form_name:
        fields.append(Edit("made as", old.form_name, new.form_name))
        sides = sides or ["front"]
    if old.words is None or new.words is None:
        return CardEdit(old, new, sides, fields, None)
    words = [each for side in sides for each in rewordings(side, old.words.get(side, ""), new.words.get(side, ""))]
    return CardEdit(old, new, sides, fields, words)


def edits_between(old: Mapping[Any, str | int], new: Mapping[Any, str | int]) -> list[Edit]:
    edits = (Edit(key, old.get(key, ""), new.get(key, "")) for key in {**old, **new})
    return [edit for edit in edits if edit.old != edit.new]


def _odds(pairs: Sequence[Pair], old: Manifest, new: Manifest) -> list[Shift]:
    """Each card whose chance of being drawn, in whole percent, has moved."""
    old_totals, new_totals = _totals(old), _totals(new)
    shifts = (
        Shift(after, percent(before.copies, old_totals[before.deck]), percent(after.copies, new_totals[after.deck]))
        for before, after in pairs
    )
    return [shift for shift in shifts if shift.old != shift.new]


def _totals(manifest: Manifest) -> Counter[str]:
    totals: Counter[str] = Counter()
    for card in manifest.cards:
        if not card.is_piece:
            totals[card.deck] += card.copies
    return totals


def _pages(old: Mapping[str, Sequence[str]], new: Mapping[str, Sequence[str]]) -> dict[str, list[int]]:
    changed = {}
    for file in {**old, **new}:
        pages = enumerate(zip_longest(old.get(file, ()), new.get(file, ())), 1)
        if numbers := [number for number, (before, after) in pages if before != after]:
            changed[file] = numbers
    return changed


def _named(card: RecordedCard) -> dict[str, Any]:
    return {"deck": card.deck, "id": card.id, "name": card.name}


def _edit_json(edit: CardEdit) -> dict[str, Any]:
    fields = [field._asdict() for field in edit.fields]
    words = None if edit.words is None else [each._asdict() for each in edit.words]
    was = {"old_deck": edit.old.deck, "old_id": edit.old.id}
    return _named(edit.new) | was | {"sides": edit.sides, "fields": fields, "words": words}
