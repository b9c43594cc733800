"""Read `kinds`, and match them with the codes that a map uses."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any

from msgspec.structs import replace

from pnpkit import units
from pnpkit.drawing import colours
from pnpkit.mechanics.boards.plans import MapKind
from pnpkit.problems import Problem, error, excerpt, suggest
from pnpkit.sources.values import Scalar, where_of

BLANK = "."

# Colour-blind players can tell the first six apart.
_FILLS = ("#f3e6a6", "#70b296", "#c9b4e4", "#d9854e", "#5f84c4", "#a8566a", "#b9cc72", "#a9a39a", "#f5d5d0", "#8e9bc4")
_SOFTENING = 0.25
_TERRAINS = (
    ("plain clear open field floor", "#eee4bd"),
    ("forest wood jungle", "#5c9150"),
    ("water lake river sea coast", "#a5d4ee"),
    ("ocean", "#2f5fc0"),
    ("hill rough", "#d6a86c"),
    ("mountain rock", "#a8a1b0"),
    ("desert sand beach", "#f2cf7e"),
    ("grass grassland meadow pasture", "#c7dc9a"),
    ("swamp marsh bog", "#48665f"),
    ("snow ice tundra", "#f8fbff"),
    ("town city village", "#e59a9a"),
    ("wall", "#544c5c"),
)


def read_kinds(section: Mapping[str, Any]) -> dict[str, MapKind]:
    return {
        str(code): MapKind(
            code=str(code),
            name=keys.get("name", Scalar(code, where_of(code))),
            **{key: keys.get(key) for key in ("fill", "pattern", "icon", "text", "colour", "template", "expect")},
            shape=keys.get("shape", "circle"),
            size=units.length(keys["size"]) if "size" in keys else None,
            dashed=bool(keys.get("dashed")),
            cost=int(keys["cost"]) if "cost" in keys else None,
            blocked=bool(keys.get("blocked")),
        )
        for code, keys in section.items()
    }


def with_used(
    kinds: Mapping[str, MapKind], used: Sequence[Scalar], problems: list[Problem], *, lettered: bool = False
) -> dict[str, MapKind]:
    """A plain kind for each code that has none, which shows the code if `lettered`. A fault, if any are listed."""
    unknown: dict[str, list[Scalar]] = {}
    for code in used:
        if code not in kinds:
            unknown.setdefault(str(code), []).append(code)
    for first, *others in unknown.values() if kinds else ():
        message = f"there is no kind '{excerpt(first)}'" + (
            f", which is used {len(others) + 1:,} times" if others else ""
        )
        alike = [code for code in kinds if code.casefold() == first.casefold()]
        hint = f"did you mean '{alike[0]}'?" if alike else f"add it to 'kinds', or {suggest(first, kinds)}"
        problems.append(error("unknown-name", first.where, message, hint))
    return {**kinds, **{code: _plain(uses[0], lettered=lettered) for code, uses in unknown.items()}}


def _plain(code: Scalar, *, lettered: bool) -> MapKind:
    """A blank cell has no name, which keeps it out of the legend."""
    if lettered and code == BLANK:
        return MapKind(BLANK, Scalar("", code.where), fill=Scalar("none", code.where))
    return MapKind(str(code), code, text=code if lettered else None)


def with_fills(kinds: Mapping[str, MapKind], overlays: Iterable[str] = ()) -> dict[str, MapKind]:
    """A default fill follows from a kind's name or its place in the list, so that adding a kind changes no other."""
    bare = set(overlays)
    return {
        code: kind if kind.fill or code in bare else replace(kind, fill=Scalar(_by_name(kind.name) or fill))
        for (code, kind), fill in zip(kinds.items(), cycle(_FILLS))
    }


def _by_name(name: str) -> str | None:
    """For a usual terrain, or the name of a colour."""
    word = name.lower().removesuffix("s")
    if terrain := next((fill for words, fill in _TERRAINS if word in words.split()), None):
        return terrain
    letters = name.replace("-", "").replace(" ", "")
    try:
        return str(colours.parse(letters).mixed(colours.WHITE, _SOFTENING)) if letters.isalpha() else None
    except ValueError:  # most names are not colours
        return None
