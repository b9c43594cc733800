"""pnpkit preview"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from pnpkit.cli.options import game_argument, lang_option, reading_options
from pnpkit.cli.printing import print_options
from pnpkit.cli.sections import SectionedCommand
from pnpkit.cli.settings import mention, saved_settings

if TYPE_CHECKING:
    from pnpkit.model.load import ReadOptions

_EXAMPLES = """\b
Examples:
  pnpkit preview braggart
  pnpkit preview cards.xlsx --size tarot
  pnpkit preview my-game --lang de --paper letter --port 9000 --no-open"""


@click.command(cls=SectionedCommand, epilog=_EXAMPLES)
@game_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="0 picks a free one. Default: 8642, if it is free."
)
@click.option("--no-open", is_flag=True, help="Print the page's address, and don't open a browser.")
@lang_option
@print_options()
@reading_options
def command(
    game: str | None, port: int | None, no_open: bool, lang: str | None, given: dict[str, Any], read: ReadOptions
) -> None:
    """Show a game in the browser, and redraw it at each save. Only this computer can reach the page.

    The options are those of `pnpkit build`, with one paper. Ctrl-C stops it.
    """
    from pnpkit.pipeline.jobs import Job
    from pnpkit.preview.drawn import Subject
    from pnpkit.preview.server import serve
    from pnpkit.sources.locate import locate_one

    saved = saved_settings()
    subject = Subject.of(Job([locate_one(game)], read, [lang] if lang else [], given, saved))
    mention(saved, given)

    def ready(address: str) -> None:
        click.echo(address)
        click.echo("The page redraws at each save. Press Ctrl-C to stop.", err=True)
        if not no_open:
            _open(address)

    serve(subject, port, ready)


def _open(address: str) -> None:
    import webbrowser
    from threading import Thread

    # Some browsers return only when they are closed, and the page must be served meanwhile.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
