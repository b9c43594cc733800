"""Fit a card's roles to the three lines of a counter."""

from collections.abc import Mapping
from typing import Any

from pnpkit.sources.values import Scalar, where_of

_LONGEST_MARK = 4


def counter_lines(facts: Mapping[str, Any], side: str) -> dict[str, Any]:
    """`side` is the text that gives the colour. Its first letters print, for colour-blind players."""
    side = side if side in facts["kinds"] else ""
    kinds = [kind for kind in facts["kinds"] if kind != side]
    unit = facts["title"] or next(iter(kinds), "") or side
    stats = [stat["value"] for group in (facts, *facts["groups"]) for stat in group["stats"]]
    values = [*filter(None, [facts["cost"]]), *(text for text in stats if any(map(str.isdigit, text)))]
    marks = [text for text in (*stats, *kinds, facts["suit"]) if text and text != unit and text not in values]
    if side and side != unit:
        marks.append(side if len(side) <= _LONGEST_MARK else side[:3])
    return {
        "unit": unit,
        "is_unit": bool(values and len(unit) <= 5 and not (facts["picture"] or facts["icon"] or facts["sign"])),
        "marks": Scalar(" ".join(marks), where_of(marks[0])) if marks else "",
        "numbers": Scalar("-".join(values), where_of(values[0])) if values else "",
    }
