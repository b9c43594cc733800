"""Each folder here is what a user of that format stored. Never edit one: every later release must open it whole."""

import json
from pathlib import Path

import pytest

MANIFESTS = sorted(Path(__file__).parent.glob("*/manifest-*.json"))
FORMAT_1 = Path(__file__).with_name("1") / "ferry"


@pytest.mark.parametrize("manifest", MANIFESTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_kit_needs_no_card_reprinted(run, manifest):
    """Pages may differ, since their layout is pnpkit's. The cards have the game's own."""
    result = run("diff", manifest, manifest.with_name("ferry"), "--format", "json")
    assert result.exit_code == 0, result.output
    changes = json.loads(result.stdout)
    assert {key for key, found in changes.items() if found} <= {"format", "pages"}


@pytest.mark.parametrize(
    ("language", "cards", "texts"),
    [
        ("en", 9, ["Goat", "Weighs 007, and pays 2 coins."]),
        ("de", 10, ["Ziege", "Fuchs", "Wiegt 007 und zahlt 2 Münzen."]),
    ],
)
def test_format_1_prints_whole(build, language, cards, texts):
    kit = build(FORMAT_1, "--lang", language, "--strict")
    assert sum(place["side"] == "front" for place in kit.manifest["placements"]) == cards
    assert {"rules.pdf", "pieces.pdf", "board.svg"} <= set(kit.manifest["files"])
    assert [text for text in texts if text not in kit.cards.text()] == []
