import json
import subprocess
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnpkit
from games import edit, picture, shipped, write
from prints import Kit

CARDS = st.lists(
    st.tuples(st.sampled_from(["Lamp", "Net", "Jar"]), st.sampled_from(["Glow", "Trap", "Hold"]), st.integers(0, 3)),
    max_size=5,
).map(lambda rows: [("Moth", "Fly", 1), *rows])
TEMPLATE = "[{text: '{{ name }} {{ game.version }}', inset: 5}, {image: '{{ art }}', y: 40, width: 30}]"


def printed(kit):
    """What each printed card says, read from the sheets."""
    return Counter(kit.words(id=place["id"]) for place in kit.placed())


@settings(max_examples=40)
@given(CARDS, CARDS)
def test_the_old_kit_less_the_slip_plus_the_patch_is_the_new_kit(tmp_path_factory, before, after):
    folder = tmp_path_factory.mktemp("patch")

    def built(rows, output, since=None):
        write(folder, {"cards.csv": "name,text,count\n" + "".join(f"{a},{b},{n}\n" for a, b, n in rows)})
        # A guessed template may change with the cards, and then they all rightly print again.
        kits = pnpkit.build(folder / "cards.csv", output=folder / output, since=since, template="basic")
        return [Kit(kit.folder) for kit in kits]

    [old], [new] = built(before, "old"), built(after, "new")
    box = printed(old)
    for patch in built(after, "patch", old.folder):
        for card in patch.manifest["patch"]["take_out"]:
            box[old.words(id=card["id"])] -= card["count"]
            assert card["name"] in patch["slip"].text()
        assert min(box.values()) >= 0
        assert printed(patch) == printed(new) - printed(old)
        box += printed(patch)
    assert box == printed(new)


def test_one_more_pink_and_one_fewer_red(build, run, tmp_path):
    folder = shipped("bluff", tmp_path)
    old = build("./bluff", "--paper", "letter")
    before = (old.folder / "cards.pdf").read_bytes()
    edit(folder / "colours.yaml", "count: 12", "count: 11")
    edit(folder / "colours.yaml", "count: 5", "count: 6")
    assert run("check", "./bluff", "--fix").exit_code == 0

    patch = build("./bluff", "--since", old.manifest["kit"], expected=["rarity"])
    assert patch.folder.name == "en-letter-patch"
    assert patch.manifest["files"] == ["cards.pdf", "rules.pdf", "slip.pdf", "manifest.json"]
    assert [(place["id"], place["side"]) for place in patch.manifest["placements"]] == [
        ("pink", "front"),
        ("pink", "back"),
    ]
    assert (len(patch["rules"]), "Pink 6 8%" in patch["rules"].text()) == (2, True)
    assert "1 Red Colour cards" in patch["slip"].text()
    assert (old.folder / "cards.pdf").read_bytes() == before

    again = run("build", "./bluff", "--since", patch.folder / "manifest.json")
    assert (again.exit_code, "nothing has changed" in again.stdout) == (0, True)


def test_a_changed_tile_reprints_one_sheet_of_the_board(build, tmp_path):
    edit(
        shipped("bluff", tmp_path / "new") / "board.yaml",
        "orange swap, purple forward",
        "orange reverse, purple forward",
    )
    patch = build("new/bluff", "--since", "bluff")
    assert patch.manifest["patch"]["replace_pages"] == {"board.pdf": [1]}
    assert len(patch["board"]) == 1
    assert "cards.pdf" not in patch.manifest["files"]


@pytest.mark.parametrize(
    ("change", "reprinted"),
    [
        ({"cards.csv": "name,art\nNet,\nLamp,a.png\n"}, []),
        ({"top": "version: 2.0"}, []),
        ({"a.png": picture(size=(500, 300))}, ["lamp"]),
        ({"templates/card.yaml": TEMPLATE.replace("inset: 5", "inset: 6")}, ["lamp", "net"]),
        ({"top": "version: 1\nfonts: Vollkorn"}, ["lamp", "net"]),
    ],
)
def test_a_card_has_changed_when_its_print_has(game, build, run, tmp_path, change, reprinted):
    files = {"a.png": picture(), "cards.csv": "name,art\nLamp,a.png\nNet,\n"}
    old = build(game(TEMPLATE, top="version: 1", files=files))
    game(TEMPLATE, top=change.get("top", "version: 1"), files=files | change)
    found = json.loads(run("diff", old.manifest["kit"], "g", "--format", "json").stdout)
    assert [card["id"] for card in found["changed"]] == reprinted
    assert run("build", "g", "--since", old.folder).exit_code == 0
    assert [place["id"] for path in tmp_path.glob("output/g/*patch") for place in Kit(path).placed()] == reprinted


def test_a_rebuild_keeps_the_old_kits_record(build, tmp_path):
    write(tmp_path, {"cards.csv": "name\nLamp\n"})
    first = build("cards.csv").manifest["kit"]
    write(tmp_path, {"cards.csv": "name\nLamp\nNet\n"})
    build("cards.csv")
    assert printed(build("cards.csv", "--since", first)) == {"Net": 1}


def test_the_slip_tells_namesakes_apart(build, tmp_path):
    write(tmp_path, {"old.csv": "name,text\nNet,Wide\nNet,Deep\n", "new.csv": "name,text\nNet,Wide\n"})
    assert "1 Net (Deep)" in build("new.csv", "--since", "old.csv")["slip"].text()


def test_a_git_revision_is_a_baseline(game, build):
    name = game("[{text: '{{ name }}', inset: 5}]")
    for words in ("init", "add .", "-c user.name=T -c user.email=t@example.org commit -m Start"):
        subprocess.run(["git", *words.split()], check=True, capture_output=True)
    game("[{text: '{{ name }}', inset: 5}]", "name\nLamp\nNet\n")
    assert printed(build(name, "--since", "HEAD")) == {"Net": 1}


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1}', '{"format": 99}'])
def test_a_spoilt_manifest_is_refused(run, tmp_path, text):
    write(tmp_path, {"cards.csv": "name\nLamp\n", "manifest.json": text})
    result = run("build", "cards.csv", "--since", "manifest.json")
    assert (result.exit_code, result.stderr.startswith("manifest.json: error")) == (1, True)


def test_a_patch_reads_the_cards_as_the_old_kit_did(run, build, tmp_path):
    write(tmp_path, {"c.csv": "name,text,notes\nLamp,Glow,a\nNet,Trap,b\n"})
    kit = build("c.csv", "--size", "tarot", "--fields", "name,text")
    assert kit.manifest["kit"] in kit.cards.text()
    assert run("diff", kit.manifest["kit"], "c.csv").stdout == "Nothing has changed.\n"
    edit(tmp_path / "c.csv", "Glow", "Shine")
    [place] = build("c.csv", "--since", kit.manifest["kit"]).placed()
    assert (place["id"], place["width"], place["height"]) == ("lamp", 70, 120)


def test_another_games_kit_is_refused(run, build, tmp_path):
    write(tmp_path, {"a.csv": "name\nLamp\n", "b.csv": "name\nNet\n"})
    result = run("build", "b.csv", "--since", build("a.csv").folder)
    assert (result.exit_code, "nothing in common" in result.stderr) == (2, True)


def test_one_long_cost_changes_no_other_card(build, tmp_path):
    cards = "name,cost,text\nLamp,1,Glow\nNet,2,Trap\n"
    write(tmp_path, {"c.csv": cards})
    old = build("c.csv")
    write(tmp_path, {"c.csv": cards + "Jar,2 or more,Hold\n"})
    assert [place["id"] for place in build("c.csv", "--since", old.folder).placed()] == ["jar"]


def test_a_patch_does_not_claim_saved_settings_that_it_overrules(run, build, tmp_path):
    write(tmp_path, {"c.csv": "name\nLamp\n"})
    old = build("c.csv")
    build("c.csv", "--paper", "letter", "--back-offset", "1,0", "--save")
    assert "saved settings: --back-offset 1,0\n" in run("build", "c.csv", "--since", old.folder).stderr
