"""Name the authors of the icons that a kit prints, as their licences ask."""

from collections.abc import Iterable, Iterator, Sequence

from pnpkit.drawing.items import Group, Item
from pnpkit.kit.artwork import Artwork
from pnpkit.layout.art import packs
from pnpkit.sources.files import Folder

CREDITS = "credits.txt"


def has_packs(folder: Folder) -> bool:
    """If it has not, no drawing need be searched for credits."""
    return (folder.root / packs.FOLDER).is_dir()


def icon_credits(artwork: Artwork) -> tuple[str, ...]:
    """Each author once, in alphabetical order."""
    if not has_packs(artwork.edition.folder):
        return ()
    faces = (face.drawing for art in artwork.cards for face in (art.front, art.back) if face)
    drawings = (*faces, *(art.drawing for art in artwork.boards), *artwork.rules, *artwork.score_sheets)
    return tuple(sorted({credit for drawing in drawings for credit in credits_in(drawing.items)}, key=str.casefold))


def credits_in(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group):
            yield from [item.credit] if item.credit else credits_in(item.items)


def credit_files(credits: Sequence[str]) -> dict[str, bytes]:
    """By name. There is none if there is no one to thank."""
    return {CREDITS: "\n".join(["Icons made by:", *credits, ""]).encode()} if credits else {}
