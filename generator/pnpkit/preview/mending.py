"""Fill the gaps that errors left in the kit that changes count from."""

from msgspec.structs import replace

from pnpkit.kit.manifest import RecordedCard
from pnpkit.preview.changes import Prints, changes


def mended(old: Prints, now: Prints) -> Prints:
    """What could not be drawn at the start counts from when it first is, unless its own fields were edited."""
    drawn = old.undrawn - now.undrawn
    has_new_pages = old.lacks_pages and bool(now.manifest.pages.keys() - old.manifest.pages.keys())
    if not drawn and not has_new_pages:
        return old
    current = {(card.deck, card.id): card for card in now.manifest.cards}

    def first_print(card: RecordedCard) -> RecordedCard:
        new = current.get((card.deck, card.id))
        is_first = f"{card.deck}/{card.id}" in drawn and new is not None and new.fields == card.fields
        return new._replace(copies=card.copies) if new and is_first else card

    cards = tuple(map(first_print, old.manifest.cards))
    paged = {**now.manifest.pages, **old.manifest.pages} if old.lacks_pages else old.manifest.pages
    manifest = replace(old.manifest, cards=cards, pages=paged)
    pages = {**now.pages, **old.pages} if old.lacks_pages else old.pages
    filled = Prints(manifest, pages, old.undrawn & now.undrawn, old.lacks_pages and now.lacks_pages)
    if drawn and not changes(filled, now).cards:
        sheets = {file: prints for file, prints in now.pages.items() if file not in now.manifest.pages}
        return replace(filled, pages={**pages, **sheets})
    return filled
