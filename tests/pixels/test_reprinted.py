"""Two cards that look different never share a fingerprint, or a patch would leave one of them out."""

from itertools import combinations

import pytest

from games import picture
from pixels.drawn import difference
from pixels.gallery import Gallery, at, rect

IMAGE = {"image": "halves.png", **at(5, 5, 20, 10)}
ICON = {"icon": "sword", **at(5, 5, 20, 20)}
FADED = {"group": [rect(opacity=0.5)]}
TEMPLATES = {
    "an image": IMAGE,
    "a moved image": IMAGE | {"x": 6},
    "a larger image": IMAGE | {"width": 24, "height": 12},
    "a flipped image": IMAGE | {"flip": True},
    "an icon": ICON,
    "a moved icon": ICON | {"y": 6},
    "a turned icon": ICON | {"rotate": 90},
    "a faded fill": FADED,
    "a twice faded fill": FADED | {"opacity": 0.5},
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    cases = {name: ([element], "") for name, element in TEMPLATES.items()}
    return Gallery(tmp_path_factory.mktemp("reprinted"), cases, files={"art/halves.png": picture()})


def test_cards_that_look_different_have_different_fingerprints(gallery):
    fronts = [card["front"] for card in gallery.kit.manifest["decks"]["cases"]]
    assert all(difference(*pair) for pair in combinations(map(gallery.pdf, TEMPLATES), 2))
    assert len(set(fronts)) == len(TEMPLATES)
