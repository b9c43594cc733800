import codecs

import pytest

from games import edit, shipped, write
from pnpkit.checks import check_game
from pnpkit.mechanics.loading import load_game
from pnpkit.problems import Where, error
from pnpkit.sources.files import Folder
from pnpkit.tools.fix import apply_fixes

GAME = "decks: {a: cards.yaml}\nchecks: {chances: [a]}\n"
CARDS = """\
# Café ★ 🎲
- {{name: "é🎲", count: 3, chance: {}}}   # 5% once
- name: b
  chance:   '{}'
-   name: c
    chance: !!str "{}"
- name: d
  count: 3
  chance: >-
    {}
"""


def fixed(folder):
    """The changes, and the problems that remain."""
    loaded = load_game(folder / "game.yaml")
    changes = apply_fixes(check_game(loaded.game), loaded.folder)
    return changes, check_game(load_game(folder / "game.yaml").game)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


def test_chances_distances_and_totals_come_back_to_the_very_same_bytes(tmp_path):
    folder = shipped("bluff", tmp_path)
    before = contents(folder)
    line = edit(folder / "colours.yaml", "13%", "9%")
    edit(folder / "colours.yaml", "distance: 5", "distance: 500")
    edit(folder / "game.yaml", "expect: 72", "expect: 7")
    changes, left = fixed(folder)
    assert [(change.old, change.new) for change in changes] == [("500", "5"), ("9%", "13%"), ("7", "72")]
    assert str(changes[1]) == f"{folder / 'colours.yaml'}:{line}:11: changed 9% to 13%"
    assert (left, contents(folder)) == ([], before)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_LE, "utf-16-le"), (codecs.BOM_BE, "utf-16-be")],
)
def test_quotes_comments_line_ends_and_encoding_stay(tmp_path, end, mark, codec):
    def saved(*chances):
        return mark + CARDS.format(*chances).replace("\n", end).encode(codec)

    write(tmp_path, {"game.yaml": GAME, "cards.yaml": saved("5%", "100 %", "1", "4%")})
    changes, left = fixed(tmp_path)
    assert (len(changes), left) == (4, [])
    assert (tmp_path / "cards.yaml").read_bytes() == saved("38%", "13 %", "13", "38%")


@pytest.mark.parametrize(("codec", "name"), [("cp1252", "Café…"), ("cp1251", "Жук"), ("shift_jis", "表")])
def test_a_code_page_stays(tmp_path, codec, name):
    cards = f"- name: {name}\n  chance: 5%\n"
    game = f"decks: {{a: {{cards: cards.yaml, encoding: {codec}}}}}\nchecks: {{chances: [a]}}"
    write(tmp_path, {"game.yaml": game, "cards.yaml": cards.encode(codec)})
    assert fixed(tmp_path)[1] == []
    assert (tmp_path / "cards.yaml").read_bytes() == cards.replace("5%", "100%").encode(codec)


def test_a_decimal_comma_gains_no_quotes(tmp_path):
    write(tmp_path, {"game.yaml": GAME, "cards.yaml": "- chance: 1,5 %\n"})
    fixed(tmp_path)
    assert (tmp_path / "cards.yaml").read_text() == "- chance: 100,0 %\n"


@pytest.mark.parametrize(
    "cards",
    [
        "- {name: a, chance: &c 5%}\n- {name: b, chance: *c}\n",
        "- {name: a, chance: &c 5%, text: *c}\n",
        "- &a {name: a, chance: 25%}\n- {<<: *a, name: b, count: 3}\n",
        '- {name: a, chance: "\\x35%"}\n',
    ],
)
def test_shared_and_escaped_values_stay_as_problems(tmp_path, cards):
    write(tmp_path, {"game.yaml": GAME, "cards.yaml": cards})
    changes, left = fixed(tmp_path)
    assert (changes, {problem.code for problem in left}) == ([], {"chance"})
    assert (tmp_path / "cards.yaml").read_text() == cards


@pytest.mark.parametrize(
    ("name", "fixes", "after"),
    [("a.yaml", ["6%", "6%"], "6%"), ("a.yaml", ["6%", "7%"], "5%"), ("a.yaml", [None], "5%"), ("a.csv", ["6%"], "5%")],
)
def test_only_an_agreed_fix_in_a_yaml_file_is_made(tmp_path, name, fixes, after):
    write(tmp_path, {name: "chance: 5%"})
    problems = [error("chance", Where(str(tmp_path / name), 1, 9), "wrong", "", fix=fix) for fix in fixes]
    assert len(apply_fixes(problems, Folder(tmp_path))) == (after != "5%")
    assert (tmp_path / name).read_text() == f"chance: {after}"


def test_what_fix_leaves_gets_another_remedy(run, tmp_path):
    (tmp_path / "game.yaml").write_text("decks: {a: {cards: [x], expect: &n 2}, b: {cards: [x, y], expect: *n}}")
    assert "write 1 by hand" in run("check", "--fix").stdout
