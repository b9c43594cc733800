"""Stacks, rows, grids and tables."""

import pytest

from pixels.drawn import box, line, words
from pixels.gallery import Gallery, at, rect

PLACE = at(5, 5, 30, 20)
PAIR = [rect(width=6, height=4), rect("blue", width=10, height=6)]
FIVE = [rect(fill) for fill in ("red", "blue", "lime", "black", "teal")]


def flow(kind, children, **properties):
    return [{kind: children, **PLACE, **properties}]


def pair(red_x, red_y, blue_x, blue_y):
    return box(red_x, red_y, 6, 4) + box(blue_x, blue_y, 10, 6, "blue")


def cell(fill):
    return {"group": [rect(fill, height=4)]}


CASES = {
    "stack": (flow("stack", PAIR), pair(5, 5, 5, 9)),
    "a stack's gap": (flow("stack", PAIR, gap=3), pair(5, 5, 5, 12)),
    "a stack's items at the start": (flow("stack", PAIR, items="start", justify="start"), pair(5, 5, 5, 9)),
    "a stack's items in the center": (flow("stack", PAIR, items="center"), pair(17, 5, 15, 9)),
    "centre, spelt the other way": (flow("stack", PAIR, items="centre", justify="centre"), pair(17, 10, 15, 14)),
    "a stack's items at the end": (flow("stack", PAIR, items="end"), pair(29, 5, 25, 9)),
    "a stack stretches its items": (flow("stack", [{"group": [], "fill": "red", "height": 4}]), box(5, 5, 30, 4)),
    "a stack justified to the center": (flow("stack", PAIR, justify="center", gap=2), pair(5, 9, 5, 15)),
    "a stack justified to the end": (flow("stack", PAIR, justify="end"), pair(5, 15, 5, 19)),
    "a stack with room between": (flow("stack", PAIR, justify="between", gap=1), pair(5, 5, 5, 19)),
    "grow in a stack": (
        flow("stack", [rect(grow=1), rect("blue", height=2), rect("lime", grow=3)], gap=1),
        box(5, 5, 30, 4) + box(5, 10, 30, 2, "blue") + box(5, 13, 30, 12, "lime"),
    ),
    "x and inset do nothing in a stack": (flow("stack", [rect(x=9, inset=3, width=6, height=4)]), box(5, 5, 6, 4)),
    "what draws nothing takes no gap": (
        flow("stack", [PAIR[0], {"text": ""}, {"icon": ""}, PAIR[1]], gap=3),
        pair(5, 5, 5, 12),
    ),
    "a row centres its items": (flow("row", PAIR), pair(5, 13, 11, 12)),
    "a row's gap, and items at the start": (flow("row", PAIR, gap=3, items="start"), pair(5, 5, 14, 5)),
    "a row's items at the end": (flow("row", PAIR, items="end"), pair(5, 21, 11, 19)),
    "a row stretches its items": (
        flow("row", [{"group": [], "fill": "red", "width": 4}], items="stretch"),
        box(5, 5, 4, 20),
    ),
    "a row stretches its items to the tallest": (
        flow("stack", [{"row": [{"group": [], "fill": "red", "width": 4}, PAIR[1]], "items": "stretch"}]),
        box(5, 5, 4, 6) + box(9, 5, 10, 6, "blue"),
    ),
    "a row justified to the center": (flow("row", PAIR, justify="center"), pair(12, 13, 18, 12)),
    "a row justified to the end": (flow("row", PAIR, justify="end", gap=2), pair(17, 13, 25, 12)),
    "a row with room between": (
        flow("row", [*PAIR, PAIR[0]], justify="between"),
        pair(5, 13, 15, 12) + box(29, 13, 6, 4),
    ),
    "shapes share what is left of a row": (
        flow("row", [rect(), rect("blue", width="20%"), rect("lime", grow=2)]),
        box(5, 5, 8, 20) + box(13, 5, 6, 20, "blue") + box(19, 5, 16, 20, "lime"),
    ),
    "wrap": (flow("row", PAIR * 2, wrap=True, gap=2, items="start"), pair(5, 5, 13, 5) + pair(25, 5, 5, 13)),
    "a wrapped line may be full to the edge": (
        flow("row", [rect(width=14, height=4)] * 3, wrap=True, gap=2, justify="center"),
        box(5, 5, 14, 4) + box(21, 5, 14, 4) + box(13, 11, 14, 4),
    ),
    "a bare list is a row, as tall as its tallest": (
        flow("stack", [PAIR, PAIR]),
        pair(5, 6, 11, 5) + pair(5, 12, 11, 11),
    ),
    "a padded box takes what its content needs": (
        flow("stack", [{"row": PAIR, "padding": [1, 2], "fill": "lime"}], items="start"),
        box(5, 5, 20, 8, "lime") + pair(7, 7, 13, 6),
    ),
    "a grid has two columns": (
        flow("grid", FIVE[:3]),
        box(5, 5, 15, 10) + box(20, 5, 15, 10, "blue") + box(5, 15, 15, 10, "lime"),
    ),
    "a grid's columns and gap": (
        flow("grid", FIVE[:4], columns=3, gap=3),
        box(5, 5, 8, 8.5) + box(16, 5, 8, 8.5, "blue") + box(27, 5, 8, 8.5, "lime") + box(5, 16.5, 8, 8.5, "black"),
    ),
    "columns of given widths and shares": (
        flow("grid", FIVE[:4], columns=[3, "1fr", "20%", "2fr"], gap=1),
        box(5, 5, 3, 20) + box(9, 5, 6, 20, "blue") + box(16, 5, 6, 20, "lime") + box(23, 5, 12, 20, "black"),
    ),
    "a grid's row is as tall as its tallest cell": (
        flow("stack", [{"grid": [rect(height=3), rect("blue", height=7), rect("lime", height=2)]}]),
        box(5, 5, 15, 7) + box(20, 5, 15, 7, "blue") + box(5, 12, 15, 2, "lime"),
    ),
    "a table pads its cells by 1 mm": (
        flow("table", [[cell("red"), cell("blue")], [cell("lime")]]),
        box(6, 6, 13, 4) + box(21, 6, 13, 4, "blue") + box(6, 12, 13, 4, "lime"),
    ),
    "a table's cell_padding, columns and rule": (
        flow("table", [[cell("red"), cell("blue")]] * 2, cell_padding=2, columns=[10], rule="black"),
        "".join(box(7, y, 6, 4) + box(17, y, 16, 4, "blue") for y in (7, 15))
        + line("M5 5H35M5 13H35M5 21H35M5 5V21M15 5V21M35 5V21", "black", 0.2),
    ),
    "a table's rows have a fill, a height or a share": (
        flow(
            "table",
            [{"row": ["Hut"], "fill": "yellow", "height": 9}, {"row": ["Oak"], "fill": "aqua", "grow": 1}],
            size="5mm",
        ),
        box(5, 5, 30, 9, "yellow") + box(5, 14, 30, 11, "aqua") + words("Hut", 6, 6) + words("Oak", 6, 15),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("flows"), CASES)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
