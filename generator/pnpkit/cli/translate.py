"""pnpkit translate"""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec import to_builtins

from pnpkit.cli.options import complete_game, format_option, reading_options
from pnpkit.cli.report import inert, print_json, print_problems
from pnpkit.cli.sections import SectionedCommand

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions

_EXAMPLES = """\b
Examples:
  pnpkit translate my-game de
  pnpkit translate my-game de --to-xlsx german.xlsx
  pnpkit translate my-game de --from-xlsx german.xlsx
  pnpkit translate my-game de --from-xlsx german.xlsx --to-xlsx german.xlsx"""


@click.command(cls=SectionedCommand, epilog=_EXAMPLES)
@click.argument("game", shell_complete=complete_game)
@click.argument("code")
@click.option(
    "--to-xlsx", type=click.Path(dir_okay=False, path_type=Path), help="Also write a workbook for a translator."
)
@click.option(
    "--from-xlsx", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Take such a workbook back."
)
@reading_options
@format_option()
def command(game: str, code: str, to_xlsx: Path | None, from_xlsx: Path | None, read: ReadOptions, form: str) -> None:
    """Create or update the translation into CODE, such as de or pt-BR. No translated text is lost.

    It is the file locales/CODE.po, which Poedit, Weblate and text editors open. For a spreadsheet, pass --to-xlsx.
    """
    from pnpkit.mechanics.loading import load_game
    from pnpkit.sources.files import shown
    from pnpkit.sources.locate import locate
    from pnpkit.tools.translate.update import update

    done = update(load_game(locate(game), read), code, to_xlsx=to_xlsx, from_xlsx=from_xlsx, read=read)
    if form == "json":
        print_json(
            to_builtins(done, enc_hook=str)
            | {"path": shown(done.path), "problems": [item.as_json() for item in done.problems]}
        )
        return
    print_problems(done.problems)
    if from_xlsx:
        click.echo(inert(f"Took {done.imported:,} from {from_xlsx}."))
    click.echo(
        inert(f"{shown(done.path)}: {done.translated:,} translated, {done.fuzzy:,} to review, {done.missing:,} to do.")
    )
    if to_xlsx:
        click.echo(inert(f"Wrote {to_xlsx}. When it is filled in, take it back with --from-xlsx {to_xlsx}"))
    elif done.missing or done.fuzzy:
        click.echo("Fill it in with Poedit or a text editor, or pass --to-xlsx FILE to get it as a spreadsheet.")
    click.echo(inert(f"Check it with: pnpkit check {shlex.quote(game)} --lang {done.language}"))
