import json
import os
import tempfile

import pytest

from games import picture
from pnpkit.pipeline import kits, sharing, volumes, workers

TEMPLATE = """
- {shape: star, width: 20, height: 20, pattern: dots, fill: gold}
- {text: "Card {{ name }}", inset: 25 5 30}
- {if: id == 'c290', use: late}
"""
FILES = {
    "templates/late.yaml": "[{text: Late 竜, inset: 55 5 5, font: Vollkorn}, {image: a.png, y: 70, height: 9}]",
    "a.png": picture(size=(20, 20)),
    "locales/de.po": 'msgctxt "layout"\nmsgid "Card {name}"\nmsgstr "Karte {name}"\n',
}
CARDS = "id,name,count\n" + "".join(f"c{n},{n if n != 270 else '9 ' * 999},{1 + n % 2}\n" for n in range(310))


@pytest.fixture
def outcome(game, run, tmp_path, monkeypatch):
    """All that a draft reports and writes."""
    monkeypatch.setattr(sharing, "_LEAST_SHARE", (("fork", 100), ("spawn", 100)))
    monkeypatch.setattr(volumes, "LEAST_SPLIT", 100)
    game(TEMPLATE, CARDS, "back: plain", files=FILES)

    def built(count):
        result = run("build", "g", "--lang", "de", "--draft", "--workers", count, "--format", "json")
        files = {path.name: path.read_bytes() for path in tmp_path.glob("output/g/*/*.*") if path.is_file()}
        return json.loads(result.stdout), files, run("check", "g", "--lang", "de", "--workers", count).stdout

    return built


@pytest.mark.parametrize("method", ["spawn", *["fork"] * hasattr(os, "fork")])
def test_one_worker_and_several_give_the_same_problems_and_bytes(outcome, monkeypatch, method):
    alone = outcome(1)
    assert {problem["code"] for problem in alone[0]["problems"]} == {"overflow", "resolution", "untranslated"}

    drawn_here, real = [], workers.draw_sides
    monkeypatch.setattr(sharing, "start_method", lambda: method)
    monkeypatch.setattr(
        workers, "draw_sides", lambda *given, draft: drawn_here.append(len(given[1])) or real(*given, draft=draft)
    )
    assert outcome(3) == alone
    assert drawn_here == [155, 155]  # two of the four volumes


@pytest.mark.skipif(not hasattr(os, "fork"), reason="only a forked worker sees the test's patch")
def test_the_share_of_a_worker_that_dies_is_still_drawn(outcome, monkeypatch):
    alone = outcome(1)
    monkeypatch.setattr(sharing, "start_method", lambda: "fork")
    monkeypatch.setattr(sharing, "_work", lambda *given: os._exit(9))
    assert outcome(2) == alone


def test_plates_print_what_drawings_do(game, build, monkeypatch):
    template = """
    background: "{{ 'gold' if count > 1 else 'pink' }}"
    elements:
      - {shape: star, x: 5, y: 5, width: 20, height: 20, fill: [red, none], opacity: 0.8}
      - {text: "Office {{ name }} مرحبا 竜 :coin:", inset: 30 5 20}
      - {image: a.png, y: 70, height: 10, fit: cover}
    """
    cards = "id,name,count\n" + "".join(f"c{n},{n},{1 + n % 2}\n" for n in range(7))
    name = game(template, cards, "back: plain", files={"a.png": picture(mode="RGBA")})
    whole = build(name, "--bleed", "2", "-o", "whole").cards
    monkeypatch.setattr(volumes, "LEAST_SPLIT", 1)
    monkeypatch.setattr(volumes, "_WORK_A_VOLUME", 2)
    plated = build(name, "--bleed", "2", "-o", "plated")
    assert b"/F0v3 " in (plated.folder / "cards.pdf").read_bytes()
    assert plated.cards.text() == whole.text()
    for page in range(1, len(whole) + 1):
        assert plated.cards.image(page).tobytes() == whole.image(page).tobytes()


def test_cards_that_differ_only_in_colour_are_found_among_plates(game, build, monkeypatch):
    monkeypatch.setattr(volumes, "LEAST_SPLIT", 1)
    monkeypatch.setattr(volumes, "_WORK_A_VOLUME", 1)
    name = game("background: '{{ colour }}'", "id,colour\na,#d62728\nb,navy\nc,#5c8a1e\n")
    assert len(build(name, expected=["colour-vision"]).placed()) == 3


@pytest.fixture
def languages(game, run, tmp_path, monkeypatch):
    """The report and files of a game in English, German and the pseudo-language. Also, those made in this process."""
    monkeypatch.setattr(sharing, "_LEAST_SHARE", (("fork", 1), ("spawn", 1)))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    (tmp_path / "temporary").mkdir()
    game('[{text: "Card {{ name }}", inset: 5}]', top="rules: rules.md", files=FILES | {"rules.md": "Deal *five*."})
    made_here, real = [], kits.draw_artwork

    def noting(edition, *given, **more):
        made_here.append(edition.game.language)
        return real(edition, *given, **more)

    monkeypatch.setattr(kits, "draw_artwork", noting)

    def built(count, *words):
        made_here.clear()
        result = run("build", "g", "--lang", "en,de,pseudo", "--workers", count, "--format", "json", *words)
        files = {path: path.read_bytes() for path in tmp_path.glob("output/**/*") if path.is_file()}
        assert not list((tmp_path / "temporary").iterdir())
        return json.loads(result.stdout), files, list(made_here)

    return built


@pytest.mark.parametrize("method", ["spawn", *["fork"] * hasattr(os, "fork")])
def test_whole_kits_are_shared_among_workers_with_the_same_result(languages, monkeypatch, method):
    monkeypatch.setattr(sharing, "start_method", lambda: method)
    report, files, made_here = languages(2)
    assert made_here == ["de"]
    assert [kit["language"] for kit in report["kits"]] == ["en", "de", "pseudo"]
    assert languages(1) == (report, files, ["en", "de", "pseudo"])


def test_no_shared_kit_is_written_if_another_fails(languages):
    report, files, _ = languages(2, "--strict")
    assert "untranslated" in {problem["code"] for problem in report["problems"]}
    assert not files


@pytest.mark.skipif(not hasattr(os, "fork"), reason="only a forked worker sees the test's patch")
def test_the_kits_of_a_worker_that_dies_are_still_made(languages, monkeypatch):
    alone = languages(1)[:2]
    monkeypatch.setattr(sharing, "start_method", lambda: "fork")
    monkeypatch.setattr(sharing, "_work", lambda *given: os._exit(9))
    assert languages(2)[:2] == alone


def test_the_size_of_a_batch_changes_nothing(outcome, monkeypatch):
    usual = outcome(1)
    monkeypatch.setattr("pnpkit.kit.cards._BATCH", 1)
    assert outcome(1) == usual
