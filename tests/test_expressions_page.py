"""Hold docs/expressions.md to the code: it explains every filter and fact, and its examples print what it says."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import pytest

import pnpkit
from games import write
from pnpkit.layout import faces
from pnpkit.layout.elements import track
from pnpkit.layout.maps.pen import MapPen
from pnpkit.templating.expressions.engine import Engine
from pnpkit.templating.expressions.filters import KEPT, Filters

PAGE = (Path(__file__).parents[1] / "docs/expressions.md").read_text(encoding="utf-8")
EXAMPLE = re.compile(r"^\| (`.*?) \| .+ \| `(.+)` \| (.+) \|$", re.MULTILINE)
ROW = re.compile(r"^\| (`.*?) \| (.+) \|$", re.MULTILINE)

# The keys of these are the designer's own.
BY_ID = ("decks", "boards", "by_id", "kinds")
OWN_KEYS = ("values", "palette", "chances")
# Decks, cards and a map's kinds are explained once, wherever they turn up.
DECKS = (("decks",), ("components",), ("glue", "words"))
CARDS = ("blank", "colour", "colours", "judge")
# Templates that the page offers to designers. Only cards' fields and the names of pnpkit's other sheets go unexplained.
OFFERED = ("card", "basic", "trading", "quiz", "continued", "board-map", "box", "box-panel", "banner", "page")
FIELDS = {"name", "text", "cost", "choices", "answer"}

EVERY_FEATURE = {
    "game.yaml": """
        players: 2-4
        box: true
        rules: rules.md
        keywords: {Swift: At once.}
        symbols: {"{R}": {icon: drop, name: Red}}
        decks:
          plain: {cards: [{name: Owl, text: Swift., cost: 2}]}
          laid: {cards: [{name: Owl, text: Swift., cost: 2}], template: trading}
          quiz: {cards: [{name: "Who?", choices: [Owl, Elk], answer: Owl}], template: quiz}
          long: {cards: [{name: Owl, text: One two three four five six seven eight nine ten}], template: card}
        boards:
          isle: {hexes: [F F, F F], kinds: {F: Forest}, cell_template: dot}
          roads: {size: A5, places: places.csv, links: links.csv, cell_template: dot}
    """,
    "places.csv": "name,x,y\nAsh,50,50\nElm,100,100\n",
    "links.csv": "from,to\nAsh,Elm\n",
    "rules.md": "# Owls\n\nHoot.\n",
    "templates/dot.yaml": "- {shape: circle, fill: white}",
    "templates/card.yaml": """
        - {text: "{{ text }}", inset: 6, width: 30, height: 8, min_size: 10, continue: back}
        - {track: line, last: 2, inset: [60, 6, 10], space_template: dot}
        - {for: n in range(1), use: dot}
    """,
}


def quoted_names(text):
    return set(re.findall(r"[a-z_][a-z_0-9]*", " ".join(re.findall(r"`(.*?)`", text))))


def paths_in(facts, path=()):
    """Each name among some facts, after the names that lead to it."""
    if isinstance(facts, list | tuple):
        for item in facts[:3]:
            yield from paths_in(item, path)
    elif isinstance(facts, Mapping) and path[-1:] not in [(name,) for name in OWN_KEYS]:
        if path and path[-1] in BY_ID:
            yield from paths_in(list(facts.values()), (*path, "*"))
        elif {"id", "count", "tags"} <= facts.keys() and path:
            yield from ((*path, key) for key in ("id", "count", "tags"))
        else:
            for key, value in facts.items():
                yield (*path, key)
                yield from paths_in(value, (*path, key))


def is_explained(path):
    """Whether a row that is about its first name has its last."""
    first, *rest = path
    if rest and path[-1] in ("id", "count", "tags") and path[-2] in CARDS:
        first = "card"
    elif rest and path[-2] == "kind":
        first = "boards"
    elif any(path[: len(start)] == start != path for start in DECKS):
        first = "deck"
    rows = ((re.findall(r"`(\w+)", names), names + meaning) for names, meaning in ROW.findall(PAGE))
    return any(first in subjects and path[-1] in quoted_names(row) for subjects, row in rows)


@pytest.fixture
def seen(monkeypatch):
    """The path of every fact that a template is handed."""
    paths = set()
    roots, cell, space = faces._roots, MapPen.template, track._templated

    def spied_roots(context, template, names, depth):
        is_offered = Path(template.root.where.file).stem in OFFERED
        paths.update(paths_in(names if is_offered else context.facts))
        return roots(context, template, names, depth)

    def spied_cell(pen, name, box, names):
        paths.update(paths_in(names))
        return cell(pen, name, box, names)

    def spied_space(element, facts, box):
        paths.update(paths_in({"space": facts}))
        return space(element, facts, box)

    monkeypatch.setattr(faces, "_roots", spied_roots)
    monkeypatch.setattr(MapPen, "template", spied_cell)
    monkeypatch.setattr(track, "_templated", spied_space)
    return paths


def test_every_fact_is_explained(seen, tmp_path):
    write(tmp_path / "g", EVERY_FEATURE)
    pnpkit.build(tmp_path / "g", output=tmp_path / "out", boxes=["plain"])
    pnpkit.check("bluff")
    pnpkit.check("braggart")
    assert {"roles", "parts", "cell", "place", "space", "continued", "panel", "scoring"} <= {path[0] for path in seen}
    facts = (path for path in seen if path[0] not in FIELDS and not path[0].startswith("_"))
    assert sorted(".".join(path) for path in facts if not is_explained(path)) == [], "explain it in docs/expressions.md"


def test_a_fact_is_not_explained_by_another_of_the_same_name():
    assert is_explained(("game", "title"))
    assert not is_explained(("players", "title"))


def test_every_filter_and_function_has_an_example():
    functions = Engine(pnpkit.load("bluff"), None).functions
    with_examples = quoted_names(" ".join(names for names, _, _ in EXAMPLE.findall(PAGE)))
    assert {*KEPT, *Filters(None, None, None).table(), *functions} - with_examples == set()


def test_each_example_prints_what_the_page_says(build, tmp_path):
    examples = {code.replace("\\|", "|"): printed for _, code, printed in EXAMPLE.findall(PAGE)}
    lines = [f"{{{{ {code} }}}};" for code in examples]
    template = [{"if": "id == 'barn-owl'", "inset": 6, "markup": "none", "stack": lines}]
    game = re.search(r"file=woods/game.yaml\n(.*?)```", PAGE, re.DOTALL)[1] + "    template: card\n    size: 150x250\n"
    write(tmp_path / "g", {"game.yaml": game, "templates/card.yaml": json.dumps(template)})
    *printed, _ = build("g", "--card", "barn-owl").words().split(";")
    assert dict(zip(examples, map(str.strip, printed), strict=True)) == examples
