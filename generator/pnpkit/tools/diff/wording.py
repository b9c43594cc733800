"""The differences in words, which the terminal and the page share."""

from collections.abc import Iterator, Mapping, Sequence

from pnpkit.kit.artwork import Artwork
from pnpkit.kit.manifest import RecordedCard
from pnpkit.mechanics.numbers import NUMBER_TITLES
from pnpkit.problems import excerpt
from pnpkit.tools.diff.changes import CardEdit, Differences, Edit, Shift
from pnpkit.tools.diff.gaps import causes_of_gaps
from pnpkit.tools.diff.words import Rewording

_LONGEST = 200


def edit_name(key: str, edit: Edit) -> str:
    """A track's tiles go by number alone."""
    return f"Tile {edit.name}" if key == "tiles" else str(edit.name)


def pages_named(numbers: Sequence[int]) -> str:
    return f"page{'s' if len(numbers) > 1 else ''} {', '.join(map(str, numbers))}"


def gap_notice(old: Artwork | None) -> str:
    """Blank if all of the old version could be drawn."""
    causes = causes_of_gaps(old) if old else []
    return f"Some of the old version can't be drawn, and so counts as changed: {causes[0].message}" if causes else ""


def look_named(edit: CardEdit) -> str:
    """For a card with no field or word to show for its change."""
    sides = " and ".join(edit.sides)
    if edit.words is None:
        return f"a change on the {sides}, perhaps to its words, which one version does not record"
    return f"a new look on the {sides}"


def unexplained(edit: CardEdit) -> list[Rewording]:
    """The printed words that changed, less those that only repeat a changed field."""
    fields = {(" ".join(str(field.old).split()), " ".join(str(field.new).split())) for field in edit.fields}
    return [words for words in edit.words or () if (words.old, words.new) not in fields]


def sections(changes: Differences) -> Mapping[str, Sequence[str]]:
    """Lines by their heading, with what changes the play first. Some have none."""
    numbers = {**changes.numbers, "values": changes.values}
    return {
        **{
            title: [f"{edit_name(key, edit)}: {_change(edit)}" for edit in numbers[key]]
            for key, title in {"values": "Values", **NUMBER_TITLES}.items()
        },
        "Added": [f"{card.copies} × {_card(card)}" for card in changes.added],
        "Removed": [f"{card.copies} × {_card(card)}" for card in changes.removed],
        "Changed": [line for edit in changes.changed for line in _edited(edit)],
        "Recounted": [f"{_card(shift.card)}: {_change(shift)}" for shift in changes.recounted],
        "Odds": [f"{_card(shift.card)}: {_change(shift, '%')}" for shift in changes.odds],
        "Pages": [f"{file}: {pages_named(numbers)}" for file, numbers in changes.pages.items()],
        "Data only, with the same print": [line for edit in changes.unprinted for line in _edited(edit)],
    }


def _card(card: RecordedCard) -> str:
    return f"{excerpt(card.name)} ({card.deck}/{card.id})"


def _change(edit: Edit | Shift | Rewording, unit: str = "") -> str:
    return " → ".join(f"{excerpt(str(value), _LONGEST) or '(none)'}{unit}" for value in (edit.old, edit.new))


def _edited(edit: CardEdit) -> Iterator[str]:
    yield _card(edit.new)
    yield from (f"  {field.name}: {_change(field)}" for field in edit.fields)
    yield from (f"  the {words.side} says: {_change(_near_the_change(words))}" for words in unexplained(edit))
    if edit.is_look_only:
        yield f"  {look_named(edit)}"


def _near_the_change(words: Rewording) -> Rewording:
    """A long text must not be cut short before its first change."""
    first = words.stretches()[0]
    skipped = len(first.old) - _LONGEST // 4
    if first.old != first.new or skipped <= 0 or max(len(words.old), len(words.new)) <= _LONGEST:
        return words
    return words._replace(old="…" + words.old[skipped:], new="…" + words.new[skipped:])
