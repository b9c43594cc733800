"""Arguments and options that mean the same on every command."""

import codecs
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from pnpkit import installed, units
from pnpkit.cli.report import FORMAT

Command = Callable[..., Any]

BUILT_IN_TEMPLATES = ("trading", "picture", "phrase", "quiz", "counter", "face", "basic")


def parsed_by(parse: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """A callback that refuses what `parse` refuses, and passes the text on."""

    def callback(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
        try:
            for text in value if isinstance(value, tuple) else [value]:
                if text is not None:
                    parse(text)
        except (ValueError, LookupError) as failure:
            raise click.BadParameter(str(failure)) from None
        return value

    return callback


def listed(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    """A callback for a repeatable option, which also takes `a,b`."""
    return tuple(dict.fromkeys(part.strip() for value in values for part in value.split(",") if part.strip()))


def completing(*words: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda ctx, param, typed: [word for word in words if word.startswith(typed)]


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    names = [folder.name for folder in installed.games_in(installed.CONTENT) if folder.name.startswith(typed)]
    paths = [CompletionItem(typed, type="file")]
    return [CompletionItem(name) for name in names] if names and typed and not any(Path().glob(f"{typed}*")) else paths


def _remember_format(ctx: click.Context, param: click.Parameter, value: str) -> str:
    ctx.meta[FORMAT] = value
    return value


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(8, len(usable(0)) if usable else os.cpu_count() or 1)


def format_option(*more: str) -> Callable[[Command], Command]:
    """`--format`, given to the command as `form`. With json, problems that stop the command are JSON too."""
    choice = click.Choice(("text", "json", *more))
    return click.option(
        "--format",
        "form",
        type=choice,
        default="text",
        callback=_remember_format,
        help="The form of the report. Default: text.",
    )


game_argument = click.argument("game", required=False, shell_complete=complete_game)
games_argument = click.argument("games", nargs=-1, metavar="[GAME]...", shell_complete=complete_game)
lang_option = click.option("--lang", metavar="CODE", help="A language such as de. Default: the game's own.")
langs_option = click.option(
    "--lang",
    multiple=True,
    metavar="CODE",
    callback=listed,
    shell_complete=completing("all", "pseudo"),
    help="A language such as de, `all`, or `pseudo` to try longer text. Default: the game's own.",
)
without_option = click.option(
    "--without", multiple=True, metavar="TAG", callback=listed, help="Leave out the cards with this tag."
)
deck_option = click.option("--deck", multiple=True, metavar="ID", callback=listed, help="Only this deck.")
html_option = click.option(
    "--html", type=click.Path(dir_okay=False, path_type=Path), help="Also save the report as a web page."
)
workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=_cores,
    metavar="N",
    help="Cores to use for large jobs. Default: all, up to 8.",
)


def reading_options(command: Command) -> Command:
    """The options for reading a game, given to the command as one `ReadOptions` named `read`."""

    @click.option(
        "--sheet", multiple=True, metavar="NAME", help="A workbook's sheet (tab). Default: every sheet of cards."
    )
    @click.option(
        "--encoding",
        metavar="NAME",
        callback=parsed_by(codecs.lookup),
        help="A CSV file's encoding, such as cp1251. Default: detected.",
    )
    @click.option(
        "--size",
        metavar="SIZE",
        callback=parsed_by(units.card_size),
        shell_complete=completing(*units.CARD_SIZES),
        help="The cards' size, such as tarot or 60x90mm.",
    )
    @click.option("--fields", multiple=True, metavar="A,B", callback=listed, help="The columns to print.")
    @click.option(
        "--template",
        metavar="NAME",
        shell_complete=completing(*BUILT_IN_TEMPLATES),
        help=f"The cards' look: {', '.join(BUILT_IN_TEMPLATES)} or your own.",
    )
    @click.option(
        "--allow",
        metavar="DIR",
        multiple=True,
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="Let the game read this folder too.",
    )
    @wraps(command)
    def with_read(
        *, sheet: Any, encoding: Any, size: Any, fields: Any, allow: Any, template: Any, **others: Any
    ) -> Any:
        from pnpkit.model.load import ReadOptions

        sheets = sheet[0] if len(sheet) == 1 else sheet or None
        return command(read=ReadOptions(sheets, encoding, size, fields or None, allow, template), **others)

    return with_read
