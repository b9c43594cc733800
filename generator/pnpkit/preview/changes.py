"""What differs between the kit now and the kit when the preview began."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnpkit.kit.manifest import Manifest


@dataclass(frozen=True, slots=True)
class Changes:
    """`cards` gives `new` or `changed` by `deck/id`, `pages` the changed pages of each file, and `removed` names."""

    cards: Mapping[str, str]
    pages: Mapping[str, set[int]]
    removed: list[str]


def changes(old: Manifest, new: Manifest) -> Changes:
    before, after = ({f"{card.deck}/{card.id}": card for card in manifest.cards} for manifest in (old, new))
    cards = {}
    for key, card in after.items():
        if key not in before:
            cards[key] = "new"
        elif (card.front, card.back, card.copies) != (before[key].front, before[key].back, before[key].copies):
            cards[key] = "changed"
    pages = {
        file: {
            number for number, page in enumerate(prints, 1) if page not in old.pages.get(file, ())[number - 1 : number]
        }
        for file, prints in new.pages.items()
    }
    return Changes(cards, pages, [card.name for key, card in before.items() if key not in after])
