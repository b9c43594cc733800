from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnpkit.impose.setup import FLIPS, LAYOUTS, Setup
from pnpkit.impose.sheets import Blank, TooLarge, impose
from pnpkit.units import CARD_SIZES, PAPERS, Size

SIZES = st.sampled_from(list(CARD_SIZES.values())) | st.builds(Size, st.floats(25, 230), st.floats(25, 230))
DECKS = st.lists(st.tuples(SIZES, st.booleans(), st.booleans(), st.integers(1, 25)), min_size=1, max_size=4)
SETUPS = st.builds(
    Setup,
    paper=st.sampled_from([*PAPERS.values(), Size(297, 210), Size(250, 250)]),
    layout=st.sampled_from(LAYOUTS),
    flip=st.sampled_from(FLIPS),
    bleed=st.sampled_from([0, 1.5, 3]),
    margin=st.sampled_from([0, 5, 12]),
)


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        ("poker", [9, 9, 8, 6]),
        ("bridge", [10, 9, 9, 8]),
        ("mini-us", [21, 20, 16, 15]),
        ("mini-euro", [16, 18, 12, 12]),
        ("euro", [9, 8, 8, 8]),
        ("tarot", [4, 4, 4, 4]),
        ("square", [8, 6, 6, 6]),
    ],
)
def test_cards_to_a_sheet(size, counts):
    setups = [Setup(PAPERS[paper], bleed=bleed) for bleed in (0, 3) for paper in ("a4", "letter")]
    assert [len(impose([Blank(CARD_SIZES[size], True)] * 30, setup)[0].slots) for setup in setups] == counts


@settings(max_examples=300)
@given(DECKS, SETUPS)
def test_no_card_overlaps_another_leaves_the_margins_or_is_lost(decks, setup):
    cards = [Blank(size.turned() if turn else size, back) for size, turn, back, count in decks for _ in range(count)]
    width, height = (side - 2 * setup.margin for side in setup.paper)
    try:
        pages = impose(cards, setup)
    except TooLarge as failure:
        card = cards[failure.card]
        folded = setup.layout == "gutterfold" and card.has_back
        for room in [(width / 2 - 5, height), (width, height / 2 - 5)] if folded else [(width, height)]:
            assert min(card.size) > min(room) or max(card.size) > max(room)
        return

    backs = [(index, "back") for index, card in enumerate(cards) if card.has_back and setup.layout != "fronts"]
    wanted = Counter([(index, "front") for index in range(len(cards))] + backs)
    assert Counter((slot.card, slot.side) for page in pages for slot in page.slots) == wanted
    assert {page.sheet for page in pages if page.slots} == {page.sheet for page in pages}
    for page in pages:
        for slot in page.slots:
            x, y, across, down = slot.box
            assert min(x, y, setup.paper.width - x - across, setup.paper.height - y - down) >= setup.margin - 0.01
            upright = (across, down) if slot.rotation % 180 == 0 else (down, across)
            assert upright == pytest.approx(cards[slot.card].size, abs=0.01)
        for one, other in combinations([slot.box for slot in page.slots], 2):
            gap_x = max(one.x - other.x - other.width, other.x - one.x - one.width)
            gap_y = max(one.y - other.y - other.height, other.y - one.y - one.height)
            assert max(gap_x, gap_y) >= 2 * setup.bleed - 0.01


def test_decks_of_one_size_share_sheets_whichever_way_up():
    poker = CARD_SIZES["poker"]
    cards = [Blank(poker, False)] * 4 + [Blank(CARD_SIZES["tarot"], False)] + [Blank(poker.turned(), False)] * 5
    assert [len(page.slots) for page in impose(cards, Setup())] == [9, 1]


def test_manual_has_all_fronts_and_then_all_backs():
    pages = impose([Blank(CARD_SIZES["poker"], True)] * 10, Setup(layout="manual"))
    assert [(page.side, page.sheet) for page in pages] == [("front", 1), ("front", 2), ("back", 1), ("back", 2)]
