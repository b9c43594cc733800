"""The slips of someone who is new to pnpkit, and what each is told."""

import json

import pytest

from games import write
from pnpkit.layout.roles.colouring import kind_colours

CARDS = "name,count,text\n" + "".join(f"Moth {letter},1,Fly to lamp {letter}.\n" for letter in "ABCD")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["preveiw"], "did you mean 'preview'?"),
        (["print", "cards.csv"], "did you mean 'build'?"),
        (["help"], "did you mean '--help'?"),
        (["cards.csv"], "pnpkit build cards.csv"),
        (["z" * 300], "choose from: build, calibrate"),
        (["build", "cards.csv", "--layout", "trading"], "--template trading"),
        (["build", "cards.csv", "--layout", "sideways"], "not one of 'duplex'"),
        (["build", "cards.csv", "--since", "last"], "the id at the foot of your card sheets"),
        (["diff", "moths"], "pnpkit diff KIT-ID moths"),
    ],
)
def test_a_wrong_call_is_told_the_right_one(run, tmp_path, words, advice):
    write(tmp_path, {"cards.csv": CARDS, "moths/game.yaml": "decks: {moths: {cards: [Luna]}}"})
    result = run(*words)
    assert (result.exit_code, advice in result.stderr) == (2, True), result.output


def test_a_build_says_how_to_reprint_from_it(run, tmp_path):
    write(tmp_path, {"cards.csv": CARDS})
    kit = run("build", "cards.csv", "--layout", "Fronts").stdout.partition("--since ")[2].split()[0]
    write(tmp_path, {"cards.csv": CARDS.replace("lamp B", "the moon")})
    assert "Put in: 1 × Moth B\n" in run("build", "cards.csv", "--since", kit).stdout


def test_an_unfinished_translation_does_not_bury_the_result(run, tmp_path):
    write(tmp_path, {"cards.csv": CARDS})
    run("translate", "cards.csv", "de")
    missing = run("check", "cards.csv", "--lang", "de").stdout.count("[untranslated]")
    said = run("publish", "cards.csv", "--lang", "de", "--paper", "a4")
    assert said.stderr.count("warning[untranslated]") == 3
    assert f"and {missing - 3} more of [untranslated]" in said.stderr
    assert f"read the {missing} warnings above" in said.stdout


def test_a_working_spreadsheet_prints_neither_its_total_nor_its_notes(run, tmp_path):
    rows = "Name,Qty,Text,Notes (don't print)\nBaker,x4,Gain a coin.,weak?\nThief,2,Steal a coin.,\nTOTAL,6,,\n"
    write(tmp_path, {"cards.csv": rows})
    assert "6 cards on 1 sheet" in run("build", "cards.csv").stdout
    manifest = json.loads((tmp_path / "output/cards/en-a4/manifest.json").read_text(encoding="utf-8"))
    words = json.dumps([card["words"] for card in manifest["decks"]["cards"]])
    assert ("Baker" in words, "weak" in words) == (True, False)


def test_a_kind_has_one_colour_whatever_its_capitals():
    colours = kind_colours(["Stall", "stall", "Person"], {})
    assert colours["Stall"] == colours["stall"] != colours["Person"]
