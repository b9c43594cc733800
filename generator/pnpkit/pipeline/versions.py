"""A version of a game to compare with: its sources, a git revision, or the manifest of a kit that was printed."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit.kit.artwork import Artwork
from pnpkit.kit.assembly import recorded
from pnpkit.kit.game_box import box_lengths
from pnpkit.kit.manifest import Manifest, PagedFiles
from pnpkit.kit.manifest_files import unknown_version
from pnpkit.kit.options import Options
from pnpkit.kit.pages import Pager
from pnpkit.language.edition import edition
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.problems import CallError, GameError, has_errors
from pnpkit.sources.revisions import version_of


class Version(NamedTuple):
    """There is no artwork, and there are no pages, when only the manifest is at hand."""

    manifest: Manifest
    artwork: Artwork | None = None
    paged: PagedFiles | None = None


@contextmanager
def drawn_version(
    name: str, near: Path | None, read: ReadOptions, options: Options, language: str | None, output: Path
) -> Iterator[Version]:
    """The sources that a name stands for, drawn with these options. They need only be readable."""
    with ExitStack() as stack:
        try:
            path = stack.enter_context(version_of(name, near))
        except CallError as failure:
            raise unknown_version(name, output, failure) from None
        wanted = edition(load_game(path, read), language, new=True)
        if has_errors(wanted.problems):
            raise GameError(wanted.problems)
        artwork = draw_artwork(wanted, options)
        manifest, paged = recorded(artwork, Pager(artwork.edition, options))
        yield Version(replace(manifest, box=box_lengths(artwork)), artwork, paged)
