"""pnpkit diff"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpkit.cli.options import complete_game, format_option, html_option, lang_option, reading_options
from pnpkit.cli.printing import output_option, print_options
from pnpkit.cli.report import inert, print_json, print_problems
from pnpkit.cli.sections import SectionedCommand

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions
    from pnpkit.tools.diff.changes import Differences

_EXAMPLES = """\b
Examples:
  pnpkit diff HEAD~1 my-game
  pnpkit diff 3fa9c01e my-game
  pnpkit diff old.xlsx new.xlsx --html changes.html"""


@click.command(cls=SectionedCommand, epilog=_EXAMPLES)
@click.argument("old", shell_complete=complete_game)
@click.argument("new", default=".", shell_complete=complete_game)
@html_option
@lang_option
@print_options("without")
@output_option
@reading_options
@format_option("html")
def command(
    old: str,
    new: str,
    html: Path | None,
    lang: str | None,
    given: dict[str, Any],
    output: Path,
    read: ReadOptions,
    form: str,
) -> None:
    """List what changed from OLD to NEW, which is the game in this folder unless you name it.

    Each is a game, a file of cards, a git revision, a kit's id or a manifest.json. Kit ids are looked up in -o.
    """
    from pnpkit.tools.diff.changes import differences
    from pnpkit.tools.diff.compare import two_versions
    from pnpkit.tools.diff.wording import gap_notice

    if new == "." and Path(old, "game.yaml").is_file() and not any(Path().glob("game.y*ml")):
        raise click.UsageError(inert(f"name the old version first, such as your kit's id: pnpkit diff KIT-ID {old}"))
    with two_versions(old, new, read, lang, given, output) as (before, after):
        changes = differences(before.manifest, after.manifest)
        if after.artwork and form == "text":
            print_problems(after.artwork.edition.problems)
        if notice := gap_notice(before.artwork):
            click.echo(inert(notice), err=True)
        if html or form == "html":
            from pnpkit.tools.diff.page import diff_page
            from pnpkit.writers.saving import save

            page = diff_page(changes, before, after, (old, new))
            if html:
                save(html, page)
                click.echo(inert(f"Wrote {html}"), err=True)
    if form == "json":
        print_json(changes.as_json())
    elif form == "html":
        click.echo(page)
    else:
        click.echo("\n".join(map(inert, _lines(changes))) or "Nothing has changed.")


def _lines(changes: Differences) -> Iterator[str]:
    from pnpkit.tools.diff.wording import sections

    for title, lines in sections(changes).items():
        if lines:
            yield from (title, *(f"  {line}" for line in lines))
