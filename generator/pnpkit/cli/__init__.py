"""The command line. It parses and prints, and holds no logic. Each command is the `command` of one module here."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from pnpkit.cli.failures import failures_as_problems, last_resort, prepare_streams
from pnpkit.problems import CallError

# Listed here so that `pnpkit --help` imports none of them.
_SECTIONS = (
    (
        "Make a game",
        (
            ("new", "Start a game: from a starter, a copy or a spreadsheet."),
            ("preview", "Show a game in the browser, and redraw it at each save."),
            ("check", "List a game's problems, each with its line and remedy."),
            ("show", "List the cards as pnpkit reads them."),
            ("pull", "Download cards from a shared sheet, and say what changed."),
            ("icons", "Search the emoji and a game's own icons by name."),
            ("translate", "Create or update a translation."),
        ),
    ),
    (
        "Print and share it",
        (
            ("build", "Check a game, and write its kit: the PDFs to print."),
            ("calibrate", "Write a test sheet, to line up backs with fronts."),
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
  pnpkit build cards.xlsx                print a spreadsheet
  pnpkit build bluff                     print a game that comes with pnpkit
  pnpkit new my-game --from cards.xlsx   make a game of it, to style and add to
  pnpkit build --help                    see a command's options and examples"""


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

        if args[0] not in self.list_commands(ctx) and not args[0].startswith("-") and not ctx.resilient_parsing:
            from pnpkit.cli.mistakes import advice_for

            raise CallError(f"there is no command '{args[0]}': {advice_for(args[0], self.list_commands(ctx))}")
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
    """Turn a spreadsheet into a print-and-play game.

    Most commands take a GAME: a file of cards, a folder with a game.yaml, or bluff or braggart, which come with pnpkit.
    """
