"""What differs between the kit now and the kit when the preview began."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnpkit.pipeline.record import Record, cards_in


@dataclass(frozen=True, slots=True)
class Changes:
    """`cards` gives `new` or `changed` by `deck/id`, `pages` the changed pages of each file, and `removed` names."""

    cards: Mapping[str, str]
    pages: Mapping[str, set[int]]
    removed: list[str]


def changes(old: Record, new: Record) -> Changes:
    before, after = ({f"{deck}/{card['id']}": card for deck, card in cards_in(record)} for record in (old, new))
    cards = {
        key: "changed" if key in before else "new"
        for key, card in after.items()
        if key not in before or any(card[part] != before[key][part] for part in ("front", "back", "count"))
    }
    pages = {
        name: {n for n, page in enumerate(prints, 1) if old["pages"].get(name, [])[n - 1 : n] != [page]}
        for name, prints in new["pages"].items()
    }
    return Changes(cards, pages, [card["name"] for key, card in before.items() if key not in after])
