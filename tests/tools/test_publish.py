"""What `publish` writes, opened as a player would open it."""

import json
import os
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from games import edit, write
from prints import Pdf, ink

CARD = """
background: "{{ hue }}"
elements: [{text: "{{ name }} costs {{ cost }}", inset: 5, colour: white}]
"""
CARDS = "name,cost,hue,count,notes\nLuna,1,blue,3,\nAtlas,3,green,1,dull\nIo,2,maroon,1,\n"
TOP = 'title: Moths\nversion: "1.0"\ncredit: By the Lamp Club.\nrules: {file: rules.md, booklet: true}'
VARIANTS = ("A4-colour", "A4-low-ink", "Letter-colour", "Letter-low-ink")


@pytest.fixture
def moths(game, tmp_path):
    return tmp_path / game(CARD, CARDS, top=TOP, files={"rules.md": "Fly.", "LICENSE": "Share it."})


@pytest.fixture
def publish(run):
    def published(*words):
        result = run("publish", *words, "--format", "json")
        assert result.exit_code == 0, result.output
        report = json.loads(result.stdout)
        return {name: (Path(report["folder"]) / name).read_bytes() for name in report["files"]}, report

    return published


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def opened(data):
    Path("opened.pdf").write_bytes(data)
    return Pdf(Path("opened.pdf"))


def test_the_zip_has_each_paper_and_ink_and_says_which_is_which(moths, publish):
    files, report = publish(moths)
    assert (list(files), report["problems"]) == (["g-1.0-en.zip", "g-1.0-en-cover.png", "g-1.0-en-hand.png"], [])
    inside = unzipped(files["g-1.0-en.zip"])
    pdfs = [f"g-1.0-en-{variant}{part}.pdf" for variant in VARIANTS for part in ("", "-rules-booklet")]
    assert set(inside) == {*pdfs, "g-1.0-en-rules.pdf", "README.txt", "CREDITS.txt", "LICENSE"}
    kits = [opened(inside[f"g-1.0-en-{variant}.pdf"]) for variant in VARIANTS]
    assert [round(kit.size()[0]) for kit in kits] == [210, 210, 216, 216]
    assert [kit.text().count("Luna costs 1") for kit in kits] == [3] * 4
    assert ink(kits[1].image(5)) < ink(kits[0].image(5)) / 2
    read_me = inside["README.txt"].decode()
    assert all(name in read_me for name in pdfs)
    # A cover, the rules and the cards.
    assert "- g-1.0-en-Letter-low-ink.pdf: Letter, low ink, 3 sheets\n" in read_me
    assert "By the Lamp Club." in inside["CREDITS.txt"].decode()


def test_the_same_game_gives_the_same_bytes(moths, publish, tmp_path):
    first, _ = publish(moths, "--paper", "a4")
    copy = shutil.copytree(moths, tmp_path / "elsewhere/g")
    os.utime(copy / "LICENSE", (1e9, 1e9))
    assert publish(copy, "--paper", "a4", "-o", "again", "--workers", "1")[0] == first
    with ZipFile(BytesIO(first["g-1.0-en.zip"])) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_the_pictures_show_the_chosen_cards_in_order(moths, publish):
    files, _ = publish(moths, "--paper", "a4", "--pictured", "Atlas,luna")
    cover, hand = (Image.open(BytesIO(files[f"g-1.0-en-{name}.png"])).convert("RGB") for name in ("cover", "hand"))
    assert (cover.size, hand.size) == ((1260, 1000), (1920, 1080))
    for picture, y in ((cover, 400), (hand, 600)):
        row = (picture.getpixel((x, y)) for x in range(picture.width))
        hues = [pixel for pixel in row if pixel in ((0, 128, 0), (0, 0, 255), (128, 0, 0))]
        assert list(dict.fromkeys(hues)) == [(0, 128, 0), (0, 0, 255)]


@pytest.mark.parametrize(
    ("code", "said"), [("de", "tintensparend, 1 Blatt"), ("ar", "ورقة واحدة"), ("ja", "インク節約")]
)
def test_the_read_me_is_in_the_games_language(game, publish, code, said):
    files, report = publish(game(CARD, CARDS, top=f"language: {code}\nplayers: 2-4"), "--paper", "a4")
    assert said in unzipped(files[f"g-{code}.zip"])["README.txt"].decode()
    assert report["problems"] == []


def rebalance(moths):
    write(
        moths, {"cards.csv": "name,cost,hue,count,notes\nLuna,1,blue,4,\nAtlas,2,green,1,secret plan\nPuss,5,navy,2,\n"}
    )
    edit(moths / "game.yaml", '"1.0"', '"1.1"')


@pytest.mark.parametrize("since", ["1.0", "output/g/publish-1.0", "old/g", "the id"])
def test_an_update_has_only_what_changed_and_lists_it(moths, publish, tmp_path, since):
    publish(moths, "--paper", "a4")
    if since == "the id":
        [record] = tmp_path.glob("output/g/publish-1.0/.history/release-*.json")
        since = json.loads(record.read_bytes())["kits"]["en-A4-low-ink"]
    shutil.copytree(moths, tmp_path / "old/g")
    rebalance(moths)
    files, report = publish(moths, "--paper", "a4", "--since", since)
    update = unzipped(files["g-1.1-en-update-from-1.0.zip"])
    for variant in VARIANTS[:2]:
        text = opened(update[f"{variant}/cards.pdf"]).text()
        assert [text.count(name) for name in ("Luna", "Atlas costs 2", "Puss", "Io")] == [1, 1, 2, 0]
        assert "Io" in opened(update[f"{variant}/slip.pdf"]).text()
    assert not any("rules" in name for name in update)
    changes = files["g-1.1-en-changes-since-1.0.txt"].decode()
    assert [line for line in changes.splitlines() if line.lstrip().startswith("- ")] == [
        *("- 2 × Puss (D)", "- 1 × Io (D)", "- Atlas (D)", "  - cost: 2 (was: 3)", "- Luna: 4 (was: 3)")
    ]
    everything = [*update.values(), *unzipped(files["g-1.1-en.zip"]).values()]
    assert (update["CHANGES.txt"].decode(), any(b"secret" in data for data in everything)) == (changes, False)
    assert (report["problems"], (tmp_path / "output/g/publish-1.0/g-1.0-en.zip").exists()) == ([], True)


def test_one_kits_manifest_updates_only_that_kit_and_says_so(moths, build, publish):
    old = build(moths)
    rebalance(moths)
    files, report = publish(moths, "--paper", "a4", "--since", old.folder)
    assert {name.split("/")[0] for name in unzipped(files["g-1.1-en-update-from-1.0.zip"]) if "/" in name} == {
        "A4-colour"
    }
    [problem] = report["problems"]
    assert (problem["code"], "en-A4-low-ink" in problem["message"]) == ("update", True)


def test_a_new_version_alone_needs_no_update(moths, publish, run):
    publish(moths, "--paper", "a4")
    assert "new version" in run("publish", moths, "--since", "1.0").output
    edit(moths / "game.yaml", '"1.0"', '"1.1"')
    files, report = publish(moths, "--paper", "a4", "--since", "1.0")
    assert (len(files), report["unchanged"]) == (3, ["en"])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--since", "0.9"), "0.9"),
        (("--pictured", "lunar"), "did you mean 'luna'"),
        (("--paper", "a4,70x70"), "too-large"),
    ],
)
def test_a_fault_in_any_kit_writes_nothing(moths, run, tmp_path, words, said):
    result = run("publish", moths, *words)
    assert (result.exit_code > 0, said in result.output, (tmp_path / "output").exists()) == (True, True, False)


def test_names_are_safe_whatever_the_version(game, publish):
    files, report = publish(game(CARD, CARDS, top='version: "../a/b: c?"'), "--paper", "a4")
    assert (Path(report["folder"]).name, next(iter(files))) == ("publish-a-b-c", "g-a-b-c-en.zip")
