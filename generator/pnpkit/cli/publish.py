"""pnpkit publish"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpkit.cli.options import format_option, game_argument, listed, reading_options, workers_option
from pnpkit.cli.printing import output_option, paper_option, print_options, since_option, strict_option
from pnpkit.cli.progress import progress
from pnpkit.cli.report import inert, print_json, print_problems, tally
from pnpkit.cli.sections import SectionedCommand
from pnpkit.gathering import gathered

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions

_EXAMPLES = """\b
Examples:
  pnpkit publish bluff
  pnpkit publish my-game --lang en --pictured wyrm,meadow,owl
  pnpkit publish my-game --since 1.0"""


@click.command(cls=SectionedCommand, epilog=_EXAMPLES)
@game_argument
@output_option
@click.option(
    "--lang", multiple=True, metavar="CODE", callback=listed, help="A language such as de. Default: all of them."
)
@paper_option("a4,letter")
@since_option
@click.option("--pictured", multiple=True, metavar="CARD", callback=listed, help="The cards to show in the pictures.")
@print_options("layout", "flip", "bleed", "margin", "marks", "full_resolution", "without", "boxes", "stock")
@strict_option
@reading_options
@workers_option
@format_option()
def command(
    game: str | None,
    output: Path,
    lang: tuple[str, ...],
    paper: tuple[str, ...],
    since: str | None,
    pictured: tuple[str, ...],
    given: dict[str, Any],
    strict: bool,
    read: ReadOptions,
    workers: int,
    form: str,
) -> None:
    """Write what goes on a download page: for each language, a zip of kits and two pictures.

    With --since, it adds an update for those who have printed an older version. OLD may be that version's number.
    """
    from pnpkit.pipeline.jobs import Job
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.publish.publishing import publish

    if paper:
        given["paper"] = paper
    with progress() as step:
        done = publish(Job([locate_one(game)], read, lang, given, {}, output, since, strict, step, workers), pictured)
    if form == "json":
        problems = [problem.as_json() for problem in done.problems]
        print_json({"folder": str(done.folder), "files": done.files, "unchanged": done.unchanged, "problems": problems})
        return
    print_problems(done.problems)
    click.secho(inert(f"Ready to upload: {done.folder}"), bold=True)
    width = max(map(len, done.files))
    for name in done.files:
        click.echo(inert(f"  {name:<{width}}  {_size((done.folder / name).stat().st_size):>8}"))
    if done.unchanged:
        click.echo(inert(f"Nothing has changed since {since} in {', '.join(done.unchanged)}, so there is no update."))
    if any(problem.severity == "warning" for problem in done.problems):
        click.echo(f"Before you upload it, read the {tally(gathered(done.problems))} above.")


def _size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"
