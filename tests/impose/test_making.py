"""The keys for dice, standees and sheets."""

import pytest

from games import write


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("shape: round, stickers: true", "idle-key"),
        ("shape: standee, dice: 2", "idle-key"),
        ("shape: die, back: plain", "idle-key"),
        ("bleed: 11", "value"),
        ("shape: die, dice: 0", "value"),
        ("shape: die, stickers: true, dice: 2, bleed: 1mm, new_sheet: true", None),
        ("shape: standee, back: plain", None),
    ],
)
def test_keys_that_do_not_suit_the_piece_are_reported_at_their_line(problems, tmp_path, keys, code):
    write(tmp_path / "g", {"game.yaml": f"pieces:\n  p: {{{keys}, cards: [{{name: A, count: 6}}]}}\n"})
    assert [(problem["code"], problem["line"]) for problem in problems("g")] == ([(code, 2)] if code else [])
