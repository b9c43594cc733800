"""Bring a manifest's old fingerprints up to date, so that they can be compared with today's."""

from collections.abc import Iterator

from msgspec.structs import replace

from pnpkit.drawing.fingerprints import LENGTH, fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.boards import board_sheets
from pnpkit.kit.manifest import Manifest, PagedFiles
from pnpkit.kit.pages import Pager


def is_old(recorded: str) -> bool:
    return len(recorded) != LENGTH


def has_old_fingerprints(manifest: Manifest) -> bool:
    return any(map(is_old, _fingerprints(manifest)))


def _fingerprints(manifest: Manifest) -> Iterator[str]:
    yield from (side for card in manifest.cards for side in (card.front, card.back) if side)
    yield from (page for pages in manifest.pages.values() for page in pages)


def migrated(manifest: Manifest, artwork: Artwork, paged: PagedFiles) -> Manifest:
    """A fingerprint can only be renewed from a drawing that has it. One that none has stays, and matches nothing."""
    if not has_old_fingerprints(manifest):
        return manifest
    from pnpkit.drawing.fingerprints_1 import fingerprint_1
    from pnpkit.kit.former_svgs import FormerSvgs

    drawn = [(face.drawing, face.fingerprint) for art in artwork.cards for face in (art.front, art.back) if face]
    drawn += [(page, fingerprint(page)) for pages in paged.values() for page in pages]
    drawn += _with_english_guides(artwork, paged)
    held, svgs = set(_fingerprints(manifest)), FormerSvgs(artwork.edition.folder)
    renewed = {}
    for drawing, new in drawn:
        old = fingerprint_1(drawing)
        renewed[old if old in held else fingerprint_1(svgs.restored(drawing))] = new
    cards = tuple(
        card._replace(front=renewed.get(card.front, card.front), back=card.back and renewed.get(card.back, card.back))
        for card in manifest.cards
    )
    pages = {file: [renewed.get(page, page) for page in recorded] for file, recorded in manifest.pages.items()}
    return replace(manifest, cards=cards, pages=pages)


def _with_english_guides(artwork: Artwork, paged: PagedFiles) -> Iterator[tuple[Drawing, str]]:
    """The board's sheets as printed in a language that pnpkit lacked. The guide is trimmed off, so they still serve."""
    edition = replace(artwork.edition, translator=artwork.edition.translator.without_own_words())
    for board, drawing in artwork.boards:
        if board.file == "board":
            english = board_sheets(Pager(edition, artwork.options), board, drawing)
            yield from zip(english, map(fingerprint, paged["board.pdf"]), strict=True)
