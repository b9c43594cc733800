"""Write a kit's files."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Progress, quiet
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.credits import credit_files, icon_credits
from pnpkit.kit.cut_files import cut_file_names, cut_files
from pnpkit.kit.manifest_files import HISTORY, MANIFEST, as_bytes, written_before
from pnpkit.writers.saving import FileData, chunks_of, replace_files


def file_names(kit: PlannedKit) -> list[str]:
    for_cutter = cut_file_names(kit.printouts, kit.artwork.options.setup.cutter)
    return [*kit.printouts, *kit.svgs, *for_cutter, *credit_files(icon_credits(kit.artwork)), MANIFEST]


def files_of(kit: PlannedKit, progress: Progress = quiet) -> Iterator[tuple[str, FileData]]:
    """Each file's name and bytes, with the manifest last. Take all of a file's bytes before asking for the next."""
    from pnpkit.writers.pdf import PdfSettings, pdf_chunks

    artwork, title = kit.artwork, kit.artwork.game.title
    language, most_dpi = kit.translator.locale.code, artwork.options.most_dpi
    settings = PdfSettings(title=title, language=language, most_dpi=most_dpi, images=artwork.images)
    for name, printout in kit.printouts.items():
        pages = _counted(printout.pages, f"Writing {name}", progress)
        flip = (printout.flip or kit.artwork.options.flip) if printout.two_sided else ""
        yield name, pdf_chunks(pages, replace(settings, flip=flip, bookmarks=printout.bookmarks))
    for name, drawing in kit.svgs.items():
        from pnpkit.writers.svg import svg

        yield name, svg(drawing, title)
    yield from cut_files(kit.printouts, kit.artwork.options.setup.cutter)
    yield from credit_files(icon_credits(kit.artwork)).items()
    yield MANIFEST, as_bytes(kit.manifest, file_names(kit))


def write_kit(files: Iterable[tuple[str, FileData]], kit_id: str, folder: Path) -> None:
    def with_history() -> Iterator[tuple[str, FileData]]:
        for name, data in files:
            if name == MANIFEST:
                whole = b"".join(chunks_of(data))
                yield from ((name, whole), (f"{HISTORY}/{kit_id}.json", whole))
            else:
                yield name, data

    replace_files(folder, with_history(), written_before(folder / MANIFEST))


def _counted(pages: Sequence[Drawing], label: str, progress: Progress) -> Iterator[Drawing]:
    for done, page in enumerate(pages, 1):
        yield page
        progress(label, done, len(pages))
