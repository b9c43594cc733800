"""`pnpkit icons`: search the icons by name."""

from pathlib import Path

import click

from pnpkit.cli.options import format_option
from pnpkit.cli.report import print_json, print_table
from pnpkit.problems import counted


@click.command("icons", epilog="\b\nExample:\n  pnpkit icons sword --game my-game")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--game", metavar="GAME", help="Search this game's icons too. Default: those of the current folder.")
@format_option()
def command(words: tuple[str, ...], game: str | None, form: str) -> None:
    """Search the emoji, the built-in icons and a game's own. With no word, list all but the emoji."""
    from pnpkit.sources.files import Folder
    from pnpkit.sources.locate import locate_one
    from pnpkit.tools.icons import search

    icons = search(Folder(locate_one(game).parent if game else Path()), words)
    if form == "json":
        print_json({"icons": [{"name": icon.name, "from": icon.source, "emoji": icon.file.emoji} for icon in icons]})
    elif icons:
        rows = ([f":{icon.name}:", f"{icon.source} {icon.file.emoji}".strip()] for icon in icons)
        print_table(["write", "from"], rows, title=counted(len(icons), "icon"))
    else:
        click.echo(f"No icon is named like '{' '.join(words)}'. The emoji's names are in English: try another word.")
