"""pnpkit calibrate"""

from pathlib import Path
from typing import Any

import click

from pnpkit.cli.options import format_option
from pnpkit.cli.printing import output_option, print_options, save_option
from pnpkit.cli.report import inert, print_json
from pnpkit.cli.settings import save_settings, saved_settings

_EXAMPLES = """\b
Examples:
  pnpkit calibrate --paper letter
  pnpkit calibrate --back-offset 1.5,-0.5 --save"""


@click.command(epilog=_EXAMPLES)
@output_option
@print_options("paper", "flip", "back_offset")
@click.option("--lang", metavar="CODE", help="The sheet's language. Default: en.")
@save_option
@format_option()
def command(output: Path, given: dict[str, Any], lang: str | None, save: bool, form: str) -> None:
    """Write a test sheet that shows how far your printer puts backs from their fronts, and save that."""
    from pnpkit.pipeline.calibration import write_calibration
    from pnpkit.pipeline.jobs import Job

    every = Job((), given=given, saved=saved_settings()).options()
    written = [write_calibration(options, lang, output) for options in every]
    if save:
        save_settings(given)
    if form == "json":
        print_json({"files": [str(path) for path in written]})
        return
    for path in written:
        click.echo(
            inert(f"{path}: print it two-sided, {every[0].flip} edge, at actual size. Its back says what to do.")
        )
