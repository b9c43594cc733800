"""A drawing as the flat list of what lands on paper. Proofs and fingerprints read this, and never the tree."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.items import (
    ART,
    DECORATION,
    ICON,
    PATTERN,
    REPLICA,
    STAMP,
    VERSIONED,
    Flaw,
    Group,
    Item,
    Picture,
    Shape,
    Shared,
    Text,
    leaves,
)
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path, then
from pnpkit.problems import NOWHERE, Where

# A group with one of these roles is one picture, and so one mark.
PICTURE_ROLES = frozenset((ART, ICON, PATTERN, REPLICA))


class Clip(Struct, frozen=True, eq=False):
    """An outline on the page, within any `outer` one. `box` is round what they all let through."""

    path: Path
    box: Box
    outer: "Clip | None"

    def holds(self, x: float, y: float) -> bool:
        return self.box.holds(x, y) and self.path.holds(x, y) and (self.outer is None or self.outer.holds(x, y))


class Setting(Struct, frozen=True, cache_hash=True):
    """What a mark takes from the groups that it is in, other than its place.

    `veils` has the number of marks under each opacity that several share, since those don't show through one another.
    A `stamp` prints and is not fingerprinted. A `stand_in` is fingerprinted and does not print.
    """

    clip: Clip | None = None
    opacity: float = 1
    veils: tuple[int, ...] = ()
    bleeds: bool = False
    stamp: bool = False
    stand_in: bool = False


class Mark(Struct, eq=False):
    """Text, a shape or a picture. `matrix` puts it on the page, and `where` is its element in the template."""

    item: Text | Shape | Picture | Group
    matrix: Matrix
    setting: Setting
    where: Where


class Marks(NamedTuple):
    """`all` runs from the bottom layer up. `flaws` are those that the layout found."""

    all: list[Mark]
    flaws: list[Flaw]


def marks_of(items: Iterable[Item]) -> Marks:
    marks = Marks([], [])
    _flatten(items, IDENTITY, Setting(), NOWHERE, marks)
    return marks


def inner_marks(picture: Group) -> Marks:
    """The marks that a picture is made of, in its own coordinates."""
    return _placed(picture.items, IDENTITY, Setting(), NOWHERE)


def _placed(items: Iterable[Item], matrix: Matrix, setting: Setting, where: Where) -> Marks:
    memo = items.memo if isinstance(items, Shared) else {}
    key = Marks, matrix, setting, where
    marks: Marks | None = memo.get(key)
    if marks is None:
        marks = memo[key] = Marks([], [])
        _flatten(items, matrix, setting, where, marks)
    return marks


def _flatten(items: Iterable[Item], matrix: Matrix, setting: Setting, where: Where, marks: Marks) -> None:
    for item in items:
        if type(item) is Group:
            _add_group(item, matrix, setting, where, marks)
        elif type(item) is Text:
            if item.runs:
                marks.all.append(Mark(item, matrix, setting, where))
        elif type(item) is Shape:
            if item.fill or item.stroke:
                marks.all.append(Mark(item, matrix, setting, where))
        elif type(item) is Picture:
            marks.all.append(Mark(item, then(item.matrix, matrix), setting, where))
        elif type(item) is Flaw:
            marks.flaws.append(item if item.where.file else item._replace(where=where))


def _add_group(group: Group, matrix: Matrix, setting: Setting, where: Where, marks: Marks) -> None:
    items, role = group.items, group.role
    if group.matrix != IDENTITY:
        matrix = then(group.matrix, matrix)
    if group.where.file:
        where = group.where
    if group.clip:
        setting = replace(setting, clip=_clip(group.clip, matrix, setting.clip))
    if group.opacity < 1:
        setting = _veiled(setting, group)
    if group.bleeds or role == DECORATION:
        setting = replace(setting, bleeds=True)
    if role == VERSIONED:
        _flatten(group.unversioned, matrix, replace(setting, stand_in=True), where, Marks(marks.all, []))
    if role in (STAMP, VERSIONED):
        setting = replace(setting, stamp=True)

    if role in PICTURE_ROLES:
        marks.all.append(Mark(group, matrix, setting, where))
        if role != REPLICA:
            marks.flaws.extend(inner_marks(group).flaws)
    elif type(items) is Shared:
        placed = _placed(items, matrix, setting, where)
        marks.all.extend(placed.all)
        marks.flaws.extend(placed.flaws)
    else:
        _flatten(items, matrix, setting, where, marks)


def _veiled(setting: Setting, group: Group) -> Setting:
    count = sum(not isinstance(item, Flaw) for item, _ in leaves(group.items))
    veils = (*setting.veils, count) if count > 1 else setting.veils
    return replace(setting, opacity=setting.opacity * group.opacity, veils=veils)


@lru_cache(maxsize=1024)
def _clip(path: Path, matrix: Matrix, outer: Clip | None) -> Clip:
    placed = path.moved(matrix)
    return Clip(placed, placed.box().within(outer.box) if outer else placed.box(), outer)
