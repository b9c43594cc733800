import json
from io import BytesIO

import pytest
from PIL import Image

from games import write
from prints import colour_at

STONE = '<svg viewBox="0 0 512 512">{}<circle cx="256" cy="256" r="150" {}/></svg>'
SQUARED = STONE.format('<path d="M0 0h512v512H0z"/>', 'fill="#fff"')
BIG = "background: yellow\nelements: [{{icon: {}, width: 60, height: 60, colour: red}}]"
TEXT = '[{text: "{{ name }}", inset: 5}]'
LICENCE = "Icons from game-icons.net\n\n- Ann O Maly, http://example.org\n- Bo - CC0\n- Cy\n"


def stone_png(ground, ink):
    image = Image.new("RGBA", (512, 512), ground)
    image.paste(ink, (106, 106, 406, 406))
    image.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def middle_and_corner(kit):
    face = kit.face()
    return [colour_at(face, 30, 30), colour_at(face, 3, 3)]


@pytest.mark.parametrize("name", ["black_large_square", "Black Large Square", "⬛"])
def test_an_emoji_is_an_icon_in_any_colour(game, build, name):
    assert middle_and_corner(build(game(BIG.format(name)))) == ["red", "yellow"]


def test_emoji_in_text_by_unicodes_names_and_by_chat_programs(game, build):
    kit = build(game(TEXT, "name\nA :dragon: 2:crossed-swords::tada: (:x:) Z\n"))
    assert kit.words().replace(" ", "") == "A2()Z"


@pytest.mark.parametrize(
    "text", ["2:100:1", "a:b:c", "1:x:2", "Note:warning: hot", ":Fire:", "At 10:m: go", ":wizard:"]
)
def test_text_that_is_plainly_no_icon_prints_as_typed(game, build, text):
    assert build(game(TEXT, f"name\n{text}\n")).words() == text


def test_a_slip_in_an_emojis_name_is_reported(game, problems):
    [problem] = problems(game(TEXT, "name\nSlay a :dragn:\n"))
    assert problem["severity"] == "warning"
    assert ":dragon:" in problem["hint"]


def test_an_emoji_does_not_stand_in_for_missing_art(game, build, problems):
    assert [problem["code"] for problem in problems(game("[{image: dragon}]"))] == ["missing-file"]
    kit = build(game(BIG.format("dragon, fallback: a.svg"), files={"a.svg": SQUARED}))
    assert middle_and_corner(kit) == ["white", "black"]


@pytest.mark.parametrize(
    ("file", "data"),
    [
        ("round-stone.svg", SQUARED),
        ("round-stone.svg", STONE.format('<path fill="#fff" d="M0 0h512v512H0z"/>', 'fill="#000"')),
        ("round_stone.svg", STONE.format("", "")),
        ("Round Stone.svg", STONE.format("<style>.a{fill:#fff}</style>", 'class="a"')),
        ("round-stone.png", stone_png("black", "white")),
        ("round-stone.png", stone_png((0, 0, 0, 0), "white")),
    ],
    ids=range(6),
)
def test_a_packs_icon_loses_its_square_and_takes_the_colour(game, build, file, data):
    kit = build(game(BIG.format("round-stone"), files={f"icons/pack/ffffff/ann/{file}": data}))
    assert middle_and_corner(kit) == ["red", "yellow"]


@pytest.mark.parametrize(
    ("name", "file", "data", "colours"),
    [
        ("stone", "icons/stone.svg", SQUARED, ["white", "black"]),
        ("pack/stone", "icons/pack/stone.svg", SQUARED, ["white", "black"]),
        ("stone", "icons/pack/stone.svg", STONE.format("", 'fill="blue"'), ["blue", "yellow"]),
        ("stone", "icons/pack/stone.png", stone_png("black", "blue"), ["blue", "black"]),
    ],
    ids=range(4),
)
def test_a_file_that_is_named_exactly_or_has_colours_prints_as_drawn(game, build, name, file, data, colours):
    assert middle_and_corner(build(game(BIG.format(name), files={file: data}))) == colours


def test_two_icons_of_one_name_are_told_apart_by_their_folders(game, build, problems):
    files = {"icons/p/ann/stone.svg": SQUARED, "icons/p/bo/stone.svg": STONE.format("", 'fill="blue"')}
    [problem] = problems(game(BIG.format("stone"), files=files))
    assert (problem["code"], problem["hint"]) == ("ambiguous-icon", "write ann-stone or bo-stone")
    [problem] = problems(game(TEXT, "name\nA :stone:\nB :stone:\n"))
    assert (problem["code"], problem["file"][-9:], problem["line"]) == ("ambiguous-icon", "cards.csv", 2)
    assert middle_and_corner(build(game(BIG.format("bo-stone")))) == ["blue", "yellow"]


def test_one_icon_in_two_formats_is_not_ambiguous(game, build):
    files = {"icons/p/svg/stone.svg": SQUARED, "icons/p/png/stone.png": stone_png("black", "blue")}
    assert middle_and_corner(build(game(BIG.format("stone"), files=files))) == ["red", "yellow"]


def test_only_the_authors_of_icons_that_print_are_credited(game, build, run, tmp_path):
    files = {f"icons/gi/{name}.svg": SQUARED for name in ("annomaly/one-a", "bo/two-b", "cy/unused")}
    files |= {
        "icons/gi/license.txt": LICENCE,
        "icons/mine/three-c.svg": STONE.format("", ""),
        "rules.md": ":four-d: go",
    }
    files |= {"icons/quill/four-d.svg": STONE.format("", ""), "icons/quill/LICENSE": "MIT\n\nCopyright (c) 2020 Di\n"}
    kit = build(game(TEXT, "name\n:one-a: :two-b: :three-c: go\n", top="rules: rules.md", files=files))
    credits = ["Ann O Maly (game-icons.net, CC BY 3.0)", "Bo (game-icons.net, CC0)", "quill (Copyright (c) 2020 Di)"]
    assert (kit.folder / "credits.txt").read_text(encoding="utf-8").splitlines()[1:] == credits
    assert all(credit in kit["kit"].text(1) for credit in credits)
    assert run("export", "g", "--to", "png", "--output", "images").exit_code == 0
    [exported] = (tmp_path / "images").rglob("credits.txt")
    assert credits[0] in exported.read_text(encoding="utf-8")


def test_a_kit_with_no_pack_has_no_credits(game, build):
    assert not (build(game(BIG.format("dragon"))).folder / "credits.txt").exists()


def test_the_search_gives_the_names_that_find_each_icon(run, tmp_path):
    write(tmp_path, {"art/great-sword.svg": SQUARED, "icons/p/ann/sword.svg": SQUARED, "icons/p/ann/axe.svg": SQUARED})
    icons = json.loads(run("icons", "sword", "--format", "json").stdout)["icons"]
    assert [icon["name"] for icon in icons] == ["sword", "ann-sword", "great-sword", "crossed_swords"]
    assert ":dragon:" in run("icons", "dragn").stdout
    assert "No icon" in run("icons", "qqqq").stdout


def test_the_basic_template_prints_a_column_of_emoji_names_as_words(build, tmp_path):
    files = {"game.yaml": "decks: {d: {cards: cards.csv, template: basic}}", "cards.csv": "name,icon\nOwl,dragon\n"}
    assert "dragon" in build(write(tmp_path / "g", files)).words()
