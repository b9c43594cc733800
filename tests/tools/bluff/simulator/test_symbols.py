"""The ten symbols, on the shipped board. Each expected tile was counted out on that board."""

import pytest

from pnpkit.tools.bluff.simulator.reading import rules_of


@pytest.mark.parametrize(
    ("start", "colour", "landings"),
    [(34, "blue", [35, 47]), (47, "red", [48, 44]), (7, "green", [8, 13]), (75, "orange", [76, 65])],
    ids=["forward", "back", "up", "down"],
)
def test_arrows(scene, start, colour, landings):
    table, mover = scene(start)
    table.go(mover, colour)
    assert table.landings == landings


def test_bad_symbols_chain(scene):
    table, mover = scene(18)
    assert (table.go(mover, "orange"), mover.holds) == ([15], "reverse")


def test_good_symbols_chain(scene, variant):
    rules = rules_of(variant(("board.yaml", "purple double, navy,", "purple double, navy forward,")))
    table, mover = scene(7, rules=rules)
    table.go(mover, "green")
    assert table.landings == [8, 13, 19]


def test_an_arrow_doesnt_chain_to_the_other_kind(scene, variant):
    edits = ("board.yaml", "double, navy,", "double, navy back,"), ("board.yaml", "orange reverse", "orange up")
    table, up, back = scene(7, 18, rules=rules_of(variant(*edits)))
    table.go(up, "green")
    assert table.go(back, "orange") == [13, 15]


def test_staying_put_triggers_nothing(scene):
    table, mover = scene(98)
    assert table.go(mover, "pink") == [98]


def test_a_star_moves_twice_next_go_and_only_then(scene):
    table, mover = scene(25)
    assert [table.go(mover, colour)[0] for colour in ("purple", "red", "red")] == [26, 34, 39]


@pytest.mark.parametrize(("colour", "end"), [("yellow", 41), ("orange", 36)])
def test_a_star_uses_good_tiles_and_ignores_bad_ones(scene, colour, end):
    table, mover, _ = scene((26, "star"), 5)
    assert table.go(mover, colour) == [end, 5]


def test_a_star_and_a_wrong_call_make_three_hops(scene):
    table, mover, accuser = scene((26, "star"), 0)
    assert table.go(mover, "red", callers=[accuser]) == [39, 0]


def test_a_star_holds_only_if_it_acted(scene):
    table, mover = scene(30)
    assert [table.go(mover, colour)[0] for colour in ("nothing", "red")] == [26, 31]


def test_a_reverse_holds_only_if_it_acted(scene):
    table, liar, accuser = scene(0, 10)
    assert table.go(liar, "red", says="orange", callers=[accuser]) == [0, 15]
    assert table.go(accuser, "red") == [0, 18]


def test_a_star_is_lost_by_leaving_it(scene):
    table, mover, accuser = scene(0, (26, "star"))
    table.go(mover, "red", callers=[accuser])
    assert table.go(accuser, "red") == [11, 25]


def test_a_double_draws_two_and_moves_once(scene):
    table, mover = scene(11)
    table.go(mover, "purple")
    mover.keeping = 1
    assert table.go(mover, "red pink") == [24]


def test_bad_tiles_count_from_a_double(scene):
    table, mover = scene((61, "double"))
    assert table.go(mover, "orange red") == [63]
    table, mover = scene((12, "double"))
    assert (table.go(mover, "orange red"), mover.holds) == ([15], "reverse")


def test_only_the_kept_card_counts(scene):
    table, mover, accuser = scene((12, "double"), 1)
    assert table.go(mover, "red pink", says="pink", callers=[accuser]) == [8, 6]


@pytest.mark.parametrize(
    ("start", "colour", "end"),
    [(56, "green", 50), (56, "yellow", 53), (56, "orange", 49), (88, "orange", 81), (15, "purple", 12)],
)
def test_a_reverse_goes_to_the_previous_tile_and_ignores_good_ones(scene, start, colour, end):
    table, mover = scene((start, "reverse"))
    assert (table.go(mover, colour), mover.holds) == ([end], None)


def test_a_reverse_triggers_bad_tiles(scene):
    table, mover, _ = scene((88, "reverse"), 70)
    assert table.go(mover, "orange") == [70, 81]


@pytest.mark.parametrize(("says", "end"), [("red", 5), ("pink", 0)])
def test_caught_lying_on_a_reverse_is_two_hops_back_at_most_to_the_start(scene, says, end):
    table, liar, accuser = scene((15, "reverse"), 0)
    assert table.go(liar, "blue", says=says, callers=[accuser])[0] == end


def test_wrongly_accused_on_a_reverse_is_one_hop_forward(scene):
    table, mover, accuser = scene((15, "reverse"), 11)
    assert (table.go(mover, "red", callers=[accuser]), mover.holds) == ([18, 9], None)


def test_a_wrong_call_leaves_you_on_a_reverse(scene):
    table, mover, accuser = scene(0, (15, "reverse"))
    assert table.go(mover, "red", callers=[accuser]) == [11, 15]
    assert (accuser.holds, accuser.yellow_cards) == ("reverse", 1)


def test_a_right_call_takes_you_off_a_reverse(scene):
    table, liar, accuser = scene(0, (15, "reverse"))
    assert (table.go(liar, "blue", says="red", callers=[accuser]), accuser.holds) == ([0, 18], None)


@pytest.mark.parametrize(
    ("rivals", "ends"),
    [
        ([10, 30, 50], [30, 10, 36, 50]),
        ([30, 30, 10], [30, 36, 36, 10]),
        ([40, 50], [36, 40, 50]),
        ([36, 10], [10, 36, 36]),
        ([(15, "reverse"), 10], [10, 15, 36]),
        ([0], [0, 36]),
    ],
    ids=["nearest", "all who share", "last", "strictly behind", "passes over a reverse", "start pad"],
)
def test_swap(scene, rivals, ends):
    table, mover, *_ = scene(34, *rivals)
    assert table.go(mover, "orange") == ends


def test_no_symbol_acts_after_a_swap(scene):
    table, mover, rival, _ = scene(34, (26, "star"), 5)
    assert table.go(mover, "orange") == [26, 36, 5]
    assert (mover.holds, rival.holds) == (None, None)


@pytest.mark.parametrize(("start", "tile", "end"), [(24, 27, 33), (95, 98, 83), ((15, "reverse"), 16, 16)])
def test_a_heart_sends_a_rival_on_to_any_symbol_even_from_a_reverse(scene, start, tile, end):
    table, mover, rival = scene(36, start)
    mover.victim, rival.sparing = (rival, tile), True
    assert (table.go(mover, "purple"), rival.holds) == ([37, end], None)


def test_a_heart_never_sends_to_the_finish(scene):
    table, mover, rival = scene(36, 97)
    table.go(mover, "purple")
    assert sorted(tile for _, tile in mover.offered) == [98, 99]
    table, mover, rival = scene(36, 99)
    assert table.go(mover, "purple") == [37, rival.tile] == [37, 99]


def test_a_heart_is_compulsory_during_a_reward(scene):
    table, liar, accuser = scene(0, 36)
    accuser.sparing, accuser.victim = True, (liar, 1)
    assert table.go(liar, "red", says="purple", callers=[accuser]) == [1, 37]


def test_lightning_reached_by_a_heart_must_be_used(scene):
    table, mover, rival = scene(36, 41)
    mover.victim, rival.sparing = (rival, 43), True
    assert table.go(mover, "purple") == [26, 43]


@pytest.mark.parametrize(
    ("start", "end"),
    [(25, 18), (33, 27), (28, 15), (5, 0), ((56, "reverse"), 56)],
    ids=["own colour", "good is ignored", "bad acts", "no earlier tile", "stays on a reverse"],
)
def test_lightning(scene, start, end):
    table, mover, _ = scene(41, start)
    assert table.go(mover, "pink") == [43, end]


def test_lightning_is_optional(scene):
    table, mover, _ = scene(41, 25)
    mover.sparing = True
    assert table.go(mover, "pink") == [43, 25]


def test_lightning_spares_yourself_and_the_start_pad(scene):
    table, mover, _, rival = scene(41, 0, 25)
    table.go(mover, "pink")
    assert mover.offered == [(rival, 18)]
