"""Each rule about the print, on both sides of where it starts to fire. The card is 60 × 80 mm."""

import pytest

from games import picture
from pixels.drawn import svg_file, tag

WORD = "text: Lamp, x: 20, y: 38"
FRAME = "M0 0H60V80H0ZM5 30H55V50H5Z"
FILES = {
    "a.png": picture(size=(300, 300)),
    "art/window.svg": svg_file(tag("path", d=FRAME, fill_rule="evenodd"), "0 0 60 80"),
    "art/wall.svg": svg_file(tag("path", d=FRAME), "0 0 60 80"),
}
ROUND = "shape: round"


@pytest.mark.parametrize(
    ("bad", "good", "deck", "code"),
    [
        # By WCAG's formula these greys have contrasts of 2.96 and 3.03 with white.
        (f"{{{WORD}, colour: '#969696'}}", f"{{{WORD}, colour: '#949494'}}", "", "contrast"),
        (f"{{{WORD}, colour: '#666', opacity: 0.6}}", f"{{{WORD}, colour: '#666', opacity: 0.8}}", "", "contrast"),
        (f"{{{WORD}}}, {{image: wall.svg}}", f"{{{WORD}}}, {{image: window.svg}}", "", "covered"),
        (
            "{image: a.png, fit: stretch, width: 20, height: 39}",
            "{image: a.png, fit: stretch, width: 20, height: 38}",
            "",
            "resolution",
        ),
        ("{text: Lamp, inset: 5}", f"{{{WORD}}}", ROUND, "safe-area"),
        (
            "{icon: coin, x: 1, y: 1, width: 8, height: 8}",
            "{icon: coin, x: 26, y: 1, width: 8, height: 8}",
            ROUND,
            "off-card",
        ),
    ],
)
def test_a_rule_fires_on_one_side_only(game, problems, bad, good, deck, code):
    def codes(elements):
        return [problem["code"] for problem in problems(game(f"[{elements}]", deck=deck, files=FILES))]

    assert (codes(bad), codes(good)) == ([code], [])
