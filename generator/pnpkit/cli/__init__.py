"""The command line. It parses and prints, and holds no logic. Each command is the `command` of one module here."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from pnpkit.cli.failures import failures_as_problems, last_resort, prepare_streams

# Listed here so that `pnpkit --help` imports none of them.
_SECTIONS = (
    (
        "Make a game",
        (
            ("new", "Start a game: from a starter, a copy or a spreadsheet."),
            ("preview", "Show a game in the browser, and redraw it at each save."),
            ("check", "Report every problem in games, with its line and remedy."),
            ("show", "List the cards as pnpkit reads them."),
            ("pull", "Download cards from a shared sheet, and say what changed."),
            ("icons", "Search the emoji and a game's own icons by name."),
            ("translate", "Create or update a translation."),
        ),
    ),
    (
        "Print and share it",
        (
            ("build", "Check games, and write their kits to print."),
            ("calibrate", "Print a sheet that measures a printer's two-sided drift."),
            ("export", "Write files for a print shop, a press or an online table."),
            ("publish", "Write the zips and pictures for a download page."),
        ),
    ),
    (
        "Balance it",
        (
            ("diff", "List what changed between two versions of a game."),
            ("odds", "Give the exact chances of draws, hands and rolls."),
            ("stats", "Show a deck's curves, and cards that look too strong."),
        ),
    ),
    (
        "For Bluff, and games like it",
        (
            ("simulate", "Have bots play Bluff, and report how it goes."),
            ("design-board", "Lay out a new track that meets the stated distances."),
        ),
    ),
)
COMMANDS = tuple(command for _, commands in _SECTIONS for command in commands)

_EXAMPLES = """\b
Examples:
  pnpkit build              print the shipped games
  pnpkit build cards.xlsx   print a spreadsheet"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name, _ in COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"pnpkit.cli.{cmd_name.replace('-', '_')}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        from pnpkit.cli.repeats import warn_of_repeats

        name, command, words = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            warn_of_repeats(ctx, command, words)
        return name, command, words

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(len(name) for name, _ in COMMANDS)
        for title, commands in _SECTIONS:
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in commands])

    def invoke(self, ctx: click.Context) -> Any:
        from pnpkit.cli.report import failures_reported

        with failures_reported(ctx), failures_as_problems():
            return super().invoke(ctx)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        prepare_streams()
        # A kit is millions of small objects with hardly a cycle. Searching them for garbage took a fifth of a build.
        gc.set_threshold(1_000_000, 0, 0)
        atexit.register(gc.freeze)
        with last_resort():
            return super().main(*args, **kwargs)


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=_EXAMPLES,
)
@click.version_option(package_name="pnpkit")
def main() -> None:
    """Print-and-play game kits from YAML or a spreadsheet.

    GAME is a folder with a game.yaml, a shipped game's name, or a file of cards.
    """
