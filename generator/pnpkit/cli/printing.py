"""The options that say what to print and how, given to a command as one mapping."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pnpkit import units
from pnpkit.cli.options import BUILT_IN_TEMPLATES, Command, completing, listed
from pnpkit.impose.cutters import MACHINES
from pnpkit.impose.setup import FLIPS, LAYOUTS, MARKS
from pnpkit.impose.tuck_box import STOCKS


def _length(ctx: click.Context, param: click.Parameter, value: str | None) -> float | None:
    try:
        return None if value is None else units.length(value)
    except ValueError as failure:
        raise click.BadParameter(str(failure)) from None


def _offset(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[float | None, ...] | None:
    if value is not None and value.count(",") != 1:
        raise click.BadParameter("give two lengths, right and down, such as 1.5,-0.5")
    return None if value is None else tuple(_length(ctx, param, part) for part in value.split(","))


def _choice(flag: str, options: tuple[str, ...], text: str) -> Callable[[Command], Command]:
    return click.option(flag, type=click.Choice(options, case_sensitive=False), help=text)


def _measure(flag: str, text: str) -> Callable[[Command], Command]:
    return click.option(flag, metavar="MM", callback=_length, help=text)


def _list(flag: str, name: str, metavar: str, text: str, *words: str) -> Callable[[Command], Command]:
    return click.option(
        flag, name, multiple=True, metavar=metavar, callback=listed, help=text, shell_complete=completing(*words)
    )


def paper_option(default: str) -> Callable[[Command], Command]:
    text = f"a4, letter, a3, legal, a size such as 200x280mm, or several. Default: {default}."
    return _list("--paper", "paper", "PAPER", text, *units.PAPERS)


def _sheet_layout(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None or value.lower() in LAYOUTS:
        return value and value.lower()
    if value.lower() in BUILT_IN_TEMPLATES:
        raise click.BadParameter(f"a layout places cards on sheets. For the cards' look, pass --template {value}")
    raise click.BadParameter(f"{value!r} is not one of {', '.join(map(repr, LAYOUTS))}.")


_layout_option = click.option(
    "--layout",
    metavar=f"[{'|'.join(LAYOUTS)}]",
    callback=_sheet_layout,
    shell_complete=completing(*LAYOUTS),
    help="Where backs go on the sheets: behind the fronts, nowhere, behind but printed last, or beside them to fold. "
    "Default: duplex.",
)

_OPTIONS = (
    ("paper", paper_option("a4")),
    ("layout", _layout_option),
    ("flip", _choice("--flip", FLIPS, "The edge on which a sheet turns over. Default: long.")),
    ("bleed", _measure("--bleed", "Colour beyond each cut, in case it is off. Default: 0.")),
    ("margin", _measure("--margin", "The room between the cuts and the paper's edge. Default: 5.")),
    ("gap", _measure("--gap", "Bare paper between cards. Default: 0.")),
    ("marks", _choice("--marks", MARKS, "The cut marks. Default: crosses.")),
    (
        "back_offset",
        click.option("--back-offset", metavar="X,Y", callback=_offset, help="Move backs right and down, in mm."),
    ),
    (
        "low_ink",
        click.option("--low-ink/--full-ink", default=None, help="Save ink: leave out large fills and decoration."),
    ),
    (
        "full_resolution",
        click.option(
            "--full-resolution", is_flag=True, default=None, help="Keep every pixel of art finer than 900 dpi."
        ),
    ),
    (
        "draft",
        click.option(
            "--draft", is_flag=True, default=None, help="Go on though text doesn't fit or print, and stamp those cards."
        ),
    ),
    ("decks", _list("--deck", "decks", "ID", "Only this deck.")),
    ("cards", _list("--card", "cards", "ID", "Only this card: its id, deck/id or name.")),
    ("without", _list("--without", "without", "TAG", "Leave out the cards with this tag.")),
    (
        "boxes",
        _list(
            "--box", "boxes", "DECK", "Add a tuck box for this deck or `all`, or a box for the `game`.", "all", "game"
        ),
    ),
    ("stock", _choice("--stock", tuple(STOCKS), "What the boxed cards are made of. Default: card.")),
    ("cutter", _choice("--cutter", tuple(MACHINES), "Lay the sheets out for this machine, and write its cut files.")),
    ("mark_length", _measure("--mark-length", "The arms of a Silhouette's registration marks. Default: 5.")),
    ("mark_width", _measure("--mark-width", "The thickness of those marks. Default: 1.")),
)

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help="The folder for kits and exports. Default: output.",
)
since_option = click.option(
    "--since",
    metavar="OLD",
    help="Make a patch: only what changed since this kit id, kit folder, git revision or game.",
)
strict_option = click.option("--strict", is_flag=True, help="Stop at warnings too.")
save_option = click.option("--save", is_flag=True, help="Remember these printer settings for later builds.")


def print_options(*names: str) -> Callable[[Command], Command]:
    """The named options, or all of them. The command gets those that the user gave, as `given`."""
    chosen = [(name, option) for name, option in _OPTIONS if name in names or not names]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_given(**values: Any) -> Any:
            found = {name: values.pop(name) for name, _ in chosen}
            return command(given={name: value for name, value in found.items() if value not in (None, ())}, **values)

        decorated: Command = with_given
        for _, option in reversed(chosen):
            decorated = option(decorated)
        return decorated

    return decorate
