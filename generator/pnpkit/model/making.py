"""The keys that say how things are made of paper: a deck's bleed and sheets, a die's form, and the game's box."""

from typing import Any

from msgspec import Struct

from pnpkit import units
from pnpkit.model.schema import Flag, Json, KeySpec, ReadContext, RecordSpec, TextSpec, Whole
from pnpkit.problems import Problem, Where, warning
from pnpkit.sources.values import Fields, Scalar, Value

STANDEE = "standee"
DIE = "die"
MOST_BLEED_MM = 10

_MOST_EXTRA_MM = 200


class Making(Struct, frozen=True):
    """How a deck goes onto paper. With no `bleed` of its own, it has the build's.

    A die's cards are its faces, and their counts say how many of its sides have each. The game has `dice` such dice.
    """

    bleed: float | None = None
    new_sheet: bool = False
    stickers: bool = False
    dice: int = 1


class GameBox(Struct, frozen=True):
    """A base and a lid. `extra` is depth, in mm, for whatever the game needs and pnpkit does not print."""

    where: Where
    template: Scalar | None = None
    dividers: bool = False
    extra: float = 0


def _length_up_to(most: float) -> TextSpec:
    def parse(text: str) -> None:
        if not 0 <= units.length(text) <= most:
            raise ValueError(f"'{text}' is out of range: write a length from 0 to {most} mm")

    return TextSpec(parse)


class _Switched(RecordSpec, frozen=True):
    """A record, or `true` for one with all its defaults."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if isinstance(value, Scalar):
            return Fields(where=value.where) if Flag().read(value, name, reading) else None
        return super().read(value, name, reading)

    def json(self) -> Json:
        return {"anyOf": [super().json(), {"type": "boolean"}]}


MAKING = RecordSpec(
    {
        "bleed": KeySpec(_length_up_to(MOST_BLEED_MM), "This deck's bleed on sheets, whatever `--bleed` says."),
        "new_sheet": KeySpec(Flag(), "Whether to start a new sheet, apart from the decks above."),
        "stickers": KeySpec(Flag(), "For a die: print its faces as stickers, and not as a cube to fold."),
        "dice": KeySpec(Whole(1, 100), "For a die: how many such dice there are. Default: 1."),
    }
)
GAME_BOX = _Switched(
    {
        "dividers": KeySpec(Flag(), "Whether to add a divider for each deck."),
        "extra": KeySpec(_length_up_to(_MOST_EXTRA_MM), "More depth, for parts that you don't print, such as pawns."),
        "template": KeySpec(TextSpec(), "The template of each panel. Default: box-panel."),
    }
)


def read_making(data: Any, problems: list[Problem]) -> Making:
    bleed = units.length(data["bleed"]) if "bleed" in data else None
    new_sheet = bool(data.get("new_sheet"))
    if data.get("shape") == DIE:
        if data.get("back", "none") not in ("none", "no", "false"):
            problems.append(warning("idle-key", data["back"].where, "a die's faces have no back", "remove 'back'"))
        return Making(bleed, new_sheet, bool(data.get("stickers")), int(data.get("dice", 1)))
    for key in ("stickers", "dice"):
        if key in data:
            hint = "add 'shape: die', or remove it"
            problems.append(warning("idle-key", data[key].where, f"'{key}' is only for a die", hint))
    return Making(bleed, new_sheet)


def read_box(data: Any) -> GameBox:
    extra = units.length(data.get("extra", "0"))
    return GameBox(data.where, data.get("template"), bool(data.get("dividers")), extra)
