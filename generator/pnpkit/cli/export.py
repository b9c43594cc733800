"""pnpkit export"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpkit.cli.options import format_option, game_argument, langs_option, reading_options, workers_option
from pnpkit.cli.printing import output_option, print_options, strict_option
from pnpkit.cli.progress import progress
from pnpkit.cli.report import inert, print_json, print_problems
from pnpkit.cli.sections import SectionedCommand
from pnpkit.exports import TARGETS, USED_BY
from pnpkit.problems import counted

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions

_EXAMPLES = """\b
Examples:
  pnpkit export bluff --to png --dpi 150
  pnpkit export bluff --to vtt
  pnpkit export braggart --to gamecrafter --nearest
  pnpkit export my-game --to press --profile printer.icc
  pnpkit export my-game --to tts --base-url https://example.org/my-game"""


@click.command(cls=SectionedCommand, epilog=_EXAMPLES)
@game_argument
@click.option(
    "--to",
    required=True,
    type=click.Choice(tuple(TARGETS), case_sensitive=False),
    help="Images; a shop (mpc is MakePlayingCards); a press; "
    "or a table (tts is Tabletop Simulator, and vtt VirtualTabletop).",
)
@output_option
@click.option("--dpi", type=click.IntRange(10, 2400), metavar="N", help="For png, tts and screentop. Default: 300.")
@click.option("--base-url", metavar="URL", help="For tts: where you will host the images.")
@click.option(
    "--nearest", is_flag=True, default=None, help="For a shop: use its nearest size where it lacks the deck's."
)
@click.option(
    "--profile",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="For press: the printer's CMYK colour profile. Default: FOGRA39.",
)
@langs_option
@print_options("bleed", "low_ink", "draft", "decks", "cards", "without")
@strict_option
@reading_options
@workers_option
@format_option()
def command(
    game: str | None,
    to: str,
    output: Path,
    lang: tuple[str, ...],
    given: dict[str, Any],
    strict: bool,
    read: ReadOptions,
    workers: int,
    form: str,
    **more: Any,
) -> None:
    """Write the game as images, for a print shop or a press, or for an online table."""
    from pnpkit.exports.common import ExportSettings
    from pnpkit.pipeline.exporting import export
    from pnpkit.pipeline.jobs import Job
    from pnpkit.sources.locate import locate_one

    more = {name: value for name, value in more.items() if value is not None}
    for name, targets in USED_BY:
        if name in more | given and to not in targets:
            raise click.UsageError(f"--{name.replace('_', '-')} is only for --to {' or '.join(targets)}")
    with progress() as step:
        job = Job([locate_one(game)], read, lang, given, output=output, strict=strict, progress=step, workers=workers)
        done, problems = export(job, to, ExportSettings(**more))
    if form == "json":
        exports = [{"folder": str(one.folder), "files": one.files} for one in done]
        print_json({"exports": exports, "problems": [problem.as_json() for problem in problems]})
        return
    print_problems(problems)
    for exported in done:
        click.echo(inert(f"{exported.folder}: {_summary(exported.files)}"))


def _summary(files: Sequence[str]) -> str:
    """Images and PDFs are counted, and the other files named."""
    images = [name for name in files if name.endswith((".png", ".svg", ".jpg"))]
    pdfs = [name for name in files if name.endswith(".pdf")]
    counts = [counted(len(names), noun) for names, noun in ((images, "image"), (pdfs, "PDF")) if names]
    others = [name for name in files if not name.endswith((".png", ".svg", ".jpg", ".pdf"))]
    return " and ".join(filter(None, (", ".join(counts), ", ".join(others))))
