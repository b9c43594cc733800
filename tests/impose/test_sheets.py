from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnpkit.drawing.paths import box_round_all, hexagon
from pnpkit.impose.dealing import Blank, TooLarge
from pnpkit.impose.grids import Pattern
from pnpkit.impose.setup import FLIPS, LAYOUTS, Setup
from pnpkit.impose.sheets import impose
from pnpkit.units import CARD_SIZES, PAPERS, Size

SIZES = st.one_of(
    st.sampled_from(list(CARD_SIZES.values())),
    st.builds(Size, st.floats(25, 230), st.floats(25, 230)),
    st.builds(Size, st.integers(12, 45), st.integers(12, 45)),
)
DECK = st.tuples(
    SIZES,
    st.booleans(),
    st.booleans(),
    st.integers(1, 25),
    st.sampled_from([None, None, 0, 2]),
    st.sampled_from(Pattern),
    st.sampled_from([0, 0, 0, 1]),
    st.integers(0, 2),
)
DECKS = st.lists(DECK, min_size=1, max_size=5)
SETUPS = st.builds(
    Setup,
    paper=st.sampled_from([*PAPERS.values(), Size(297, 210), Size(250, 250)]),
    layout=st.sampled_from(LAYOUTS),
    flip=st.sampled_from(FLIPS),
    bleed=st.sampled_from([0, 1.5, 3]),
    gap=st.sampled_from([0, 0, 2]),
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


def blanks(decks):
    cards = []
    for size, turn, back, count, bleed, pattern, section, edge in decks:
        if pattern is Pattern.HEXES and size.width == size.height:
            size = Size(size.width, size.width * 3**0.5 / 2)
        cards += [Blank(size.turned() if turn else size, back, bleed, pattern, section, edge if back else 0)] * count
    return cards


def can_be_parted(boxes):
    """Whether cuts from edge to edge, one after another, can free each of these boxes."""
    if len(boxes) < 2:
        return True
    for start, length in ((0, 2), (1, 3)):
        for cut in {box[start] + box[length] for box in boxes}:
            before = [box for box in boxes if box[start] + box[length] <= cut + 0.001]
            after = [box for box in boxes if box[start] >= cut - 0.001]
            if after and len(before) + len(after) == len(boxes):
                return can_be_parted(before) and can_be_parted(after)
    return False


@settings(max_examples=300)
@given(DECKS, SETUPS, st.booleans())
def test_no_card_or_piece_overlaps_another_leaves_the_margins_or_is_lost(decks, setup, mixed):
    cards = blanks(decks)
    bleeds = [setup.bleed if card.bleed is None else card.bleed for card in cards]
    width, height = (side - 2 * setup.margin for side in setup.paper)
    try:
        pages = impose(cards, setup, mixed=mixed)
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
    assert len({page.sheet for page in pages}) <= len({page.sheet for page in impose(cards, setup)})
    for page in pages:
        assert len({cards[slot.card].section for slot in page.slots}) <= 1
        assert can_be_parted([box_round_all(block.cells) for block in page.blocks])
        for slot in page.slots:
            x, y, across, down = slot.box
            assert min(x, y, setup.paper.width - x - across, setup.paper.height - y - down) >= setup.margin - 0.01
            upright = (across, down) if slot.rotation % 180 == 0 else (down, across)
            assert upright == pytest.approx(cards[slot.card].size, abs=0.01)
        for first, second in combinations(page.slots, 2):
            one, other = first.box, second.box
            apart = max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom)
            assert apart >= bleeds[first.card] + bleeds[second.card] + setup.gap - 0.01

    fronts = {slot.card: (page.sheet, slot.box) for page in pages for slot in page.slots if slot.side == "front"}
    for page in pages:
        sideways = (setup.paper.height >= setup.paper.width) == (setup.flip == "long")
        if page.fold:
            sideways = page.fold.points[0][0] == page.fold.points[1][0]
        for slot in (slot for slot in page.slots if slot.side == "back"):
            sheet, front = fronts[slot.card]
            x, y = (
                (setup.paper.width - front.right, front.y) if sideways else (front.x, setup.paper.height - front.bottom)
            )
            assert (page.sheet, *slot.box) == pytest.approx((sheet, x, y, front.width, front.height))


@pytest.mark.parametrize("size", [Size(40, 34.641), Size(34.641, 40), Size(45, 25)])
@pytest.mark.parametrize("bleed", [0, 2])
def test_a_straight_cut_along_any_edge_of_a_hex_crosses_no_other(size, bleed):
    page = impose([Blank(size, False, bleed, Pattern.HEXES)] * 20, Setup())[0]
    hexes = [hexagon(slot.box).points for slot in page.slots]
    assert len(hexes) == 20
    for (x0, y0), (x1, y1) in (edge for points in hexes for edge in pairwise(points + points[:1])):
        for points in hexes:
            sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in points]
            assert min(sides) > -0.1 or max(sides) < 0.1


def test_two_sided_counters_lie_in_strips_two_deep():
    page = impose([Blank(Size(16, 16), True, None, Pattern.STRIPS)] * 60, Setup())[0]
    tops = sorted({slot.box.y for slot in page.slots})
    assert [lower - upper for upper, lower in pairwise(tops)] == pytest.approx([16, 22, 16, 22])


@pytest.mark.parametrize(("counts", "sheets", "clash"), [((3, 3), 1, False), ((5, 7), 2, False), ((4, 5), 1, True)])
def test_backs_with_different_edges_are_kept_apart_unless_that_costs_a_sheet(counts, sheets, clash):
    cards = [Blank(CARD_SIZES["poker"], True, edge=edge) for edge, count in enumerate(counts, 1) for _ in range(count)]
    pages = impose(cards, Setup())
    pairs = [pair for page in pages for pair in combinations(page.slots, 2)]
    touch = any(cards[a.card].edge != cards[b.card].edge and a.box.grown(0.1).meets(b.box) for a, b in pairs)
    assert (len(pages), touch, any(page.clashes for page in pages)) == (2 * sheets, clash, clash)


def test_decks_of_one_size_share_sheets_whichever_way_up():
    poker = CARD_SIZES["poker"]
    cards = [Blank(poker, False)] * 4 + [Blank(CARD_SIZES["tarot"], False)] + [Blank(poker.turned(), False)] * 5
    assert [len(page.slots) for page in impose(cards, Setup())] == [9, 1]


def test_manual_has_all_fronts_and_then_all_backs():
    pages = impose([Blank(CARD_SIZES["poker"], True)] * 10, Setup(layout="manual"))
    assert [(page.side, page.sheet) for page in pages] == [("front", 1), ("front", 2), ("back", 1), ("back", 2)]
