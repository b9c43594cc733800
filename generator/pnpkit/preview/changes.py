"""What differs between the kit now and the kit when the preview began."""

from collections.abc import Hashable, Mapping, Sequence

from msgspec import Struct

from pnpkit.drawing.fingerprints import fingerprint
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.manifest import Manifest, RecordedCard
from pnpkit.kit.printouts import CARDS
from pnpkit.tools.diff.gaps import has_undrawn_pages, is_undrawn

# By file, something for each page that is equal only if the pages print the same, but for their stamps.
PagePrints = Mapping[str, Sequence[Hashable]]


class Prints(Struct, frozen=True):
    """What a kit puts on paper, and the cards and pages that an error kept from being drawn."""

    manifest: Manifest
    pages: PagePrints
    undrawn: frozenset[str]
    lacks_pages: bool


class Changes(Struct, frozen=True):
    """`cards` gives `new` or `changed` by `deck/id`, `pages` the changed pages of each file, and `removed` names."""

    cards: Mapping[str, str]
    pages: Mapping[str, set[int]]
    removed: list[str]

    @property
    def are_none(self) -> bool:
        return not (self.cards or self.removed or any(self.pages.values()))


def prints_of(kit: PlannedKit) -> Prints:
    pages: dict[str, Sequence[Hashable]] = dict(kit.manifest.pages)
    for file, printout in kit.printouts.items():
        if file == CARDS:
            pages[file] = _card_pages(kit.manifest, len(printout.pages))
        elif printout.sheets and file not in pages:
            pages[file] = [fingerprint(page) for page in printout.pages]
    undrawn = frozenset(art.key for art in kit.artwork.cards if art.problems and is_undrawn(art))
    return Prints(kit.manifest, pages, undrawn, has_undrawn_pages(kit.artwork))


def _card_pages(manifest: Manifest, count: int) -> list[Hashable]:
    """From the cards' own fingerprints, since there may be thousands of these pages."""
    cards = {(card.deck, card.id): card for card in manifest.cards}
    pages: list[list[Hashable]] = [[] for _ in range(count)]
    for slot in manifest.placements:
        card = cards[slot.deck, slot.id]
        pages[slot.page - 1].append((card.front if slot.side == "front" else card.back, slot.x, slot.y, slot.rotation))
    return list(map(tuple, pages))


def _print_of(card: RecordedCard) -> Hashable:
    return card.front, card.back, card.copies, card.form


def changes(old: Prints, new: Prints) -> Changes:
    before, after = ({f"{card.deck}/{card.id}": card for card in each.manifest.cards} for each in (old, new))
    cards = {}
    for key, card in after.items():
        if key not in before:
            cards[key] = "new"
        elif _print_of(card) != _print_of(before[key]):
            cards[key] = "changed"
    pages = {
        file: {
            number for number, page in enumerate(prints, 1) if page not in old.pages.get(file, ())[number - 1 : number]
        }
        for file, prints in new.pages.items()
    }
    return Changes(cards, pages, [card.name for key, card in before.items() if key not in after])
