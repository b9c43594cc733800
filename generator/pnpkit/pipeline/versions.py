"""A version of a game to compare with: its sources, a git revision, or the manifest of a kit that was printed."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from pnpkit.language.edition import edition
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.pipeline import kit, record
from pnpkit.pipeline.components import Components
from pnpkit.pipeline.manifests import unknown_version
from pnpkit.pipeline.options import Options
from pnpkit.pipeline.record import Record
from pnpkit.problems import CallError, GameError, has_errors
from pnpkit.sources.revisions import version_of


class Version(NamedTuple):
    """`parts` is None when only the manifest is at hand."""

    record: Record
    parts: Components | None = None


@contextmanager
def composed(
    name: str, near: Path | None, read: ReadOptions, options: Options, language: str | None, output: Path
) -> Iterator[Version]:
    """The sources that a name stands for, drawn with these options. They need only be readable."""
    with ExitStack() as stack:
        try:
            path = stack.enter_context(version_of(name, near))
        except CallError as failure:
            raise unknown_version(name, output, failure) from None
        found = edition(load_game(path, read), language, new=True)
        if has_errors(found.problems):
            raise GameError(found.problems)
        yield version(Components(found, options))


def version(parts: Components) -> Version:
    return Version(record.record_of(parts, kit.paged(parts)), parts)
