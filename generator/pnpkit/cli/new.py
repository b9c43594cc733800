"""pnpkit new"""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnpkit.cli.options import complete_game, format_option, reading_options
from pnpkit.cli.report import inert, print_json
from pnpkit.cli.sections import SectionedCommand

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions

_EXAMPLES = """\b
Examples:
  pnpkit new moths
  pnpkit new moths --from cards.xlsx
  pnpkit new my-bluff --from bluff"""


@click.command(cls=SectionedCommand, epilog=_EXAMPLES)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from", "source", metavar="GAME", shell_complete=complete_game, help="A game to copy, or a file of cards."
)
@reading_options
@format_option()
def command(folder: Path, source: str | None, read: ReadOptions, form: str) -> None:
    """Start a game in DIR: a small commented one, a copy of another, or one round your file of cards."""
    from pnpkit.sources.locate import locate
    from pnpkit.tools.new.games import new_game

    files = new_game(folder, locate(source) if source else None, read)
    if form == "json":
        print_json({"folder": str(folder), "files": files})
        return
    shown = sorted({name.partition("/")[0] + "/" * ("/" in name) for name in files if not name.startswith(".")})
    name = shlex.quote(str(folder))
    click.echo(inert(f"Made {folder}: {', '.join(shown)}"))
    click.echo(inert(f"See it with 'pnpkit preview {name}', and print it with 'pnpkit build {name}'."))
