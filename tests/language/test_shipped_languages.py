import json
import re

import polib
import pytest

import pnpkit
from games import edit, shipped
from pnpkit import installed
from pnpkit.tools.translate.own import own_po
from prints import Kit

EDITIONS = [*(("braggart", code) for code in ("de", "es")), *(("bluff", code) for code in ("de", "es", "ar", "ja"))]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("name", "code"), EDITIONS)
def test_each_edition_passes_strictly(name, code, paper):
    assert pnpkit.check(name, lang=code, paper=paper) == []


@pytest.mark.parametrize(("name", "code"), EDITIONS)
def test_each_catalogue_is_up_to_date_and_marked(run, tmp_path, name, code):
    path = shipped(name, tmp_path) / "locales" / f"{code}.po"
    before = path.read_text(encoding="utf-8")
    assert json.loads(run("translate", name, code, "--format", "json").stdout)["missing"] == 0
    assert path.read_text(encoding="utf-8") == before
    assert "model-translated" in before.lower()


@pytest.mark.parametrize("code", ["de", "es", "ar", "ja"])
def test_pnpkits_own_text_is_all_translated(code):
    catalogue = own_po(code)
    assert polib.pofile(catalogue.decode()).percent_translated() == 100
    assert catalogue == (installed.SHARED / f"locales/{code}.po").read_bytes()


@pytest.mark.parametrize("name", ["bluff", "braggart"])
def test_a_pseudo_kit_has_no_source_text_left(tmp_path, name):
    [kit] = pnpkit.build(name, lang="pseudo", boxes=["all"], output=tmp_path)
    left = set(re.findall(r"[A-Za-z]{2,}", Kit(kit.folder)["kit"].text().replace(kit.id, "")))
    assert left == {"mm"}


def test_german_glue_is_german_and_is_checked_against_german_lists(tmp_path):
    assert {"der", "die", "das"} <= {card.fields["word"] for card in pnpkit.load("braggart", lang="de").decks["glue"]}
    line = edit(shipped("braggart", tmp_path) / "locales/de.yaml", "word: das", "word: the")
    [problem] = pnpkit.check(tmp_path / "braggart", lang="de")
    assert (problem.code, problem.where.line) == ("glue", line)


def test_a_lead_that_loses_its_blank_is_named_in_the_po_file(tmp_path):
    path = shipped("braggart", tmp_path) / "locales/es.po"
    lead = polib.pofile(str(path)).find("judge/king/lead", by="msgctxt").msgstr
    line = edit(path, lead, lead.replace("...", ""))
    [problem] = pnpkit.check(tmp_path / "braggart", lang="es")
    assert (problem.severity, problem.where[:2]) == ("error", (str(path), line))


def test_in_arabic_the_score_sheet_mirrors_and_the_track_does_not(shipped_kit):
    arabic, english = shipped_kit("bluff", lang="ar"), shipped_kit("bluff")
    first_two = [
        next(left for letter, left, *_ in kit["score-sheets"].letters() if letter == "2") for kit in (english, arabic)
    ]
    assert first_two[0] < 105 < first_two[1]
    tracks = [kit["board-poster"].image(1, 1).crop((0, 115, 370, 450)).tobytes() for kit in (arabic, english)]
    assert tracks[0] == tracks[1]
