"""The rules of a go, on the shipped board. Each expected tile was counted out on that board."""

import pytest


def test_the_rulebooks_example(scene):
    table, liar, _ = scene(24, 0)
    assert table.go(liar, "red", says="yellow") == [33, 0]
    table, liar, accuser = scene(24, 5)
    assert table.go(liar, "red", says="yellow", callers=[accuser]) == [15, 10]
    assert (table.landings, liar.holds) == ([20, 15, 10], "reverse")
    assert table.go(liar, "blue") == [14, 10]


def test_a_go_moves_to_the_next_tile_of_the_colour_named(scene):
    table, mover = scene(0)
    assert table.go(mover, "red") == [5]
    assert table.go(mover, "nothing", says="pink") == [6]


def test_with_no_such_tile_ahead_you_stay(scene):
    table, mover = scene(91)
    assert table.go(mover, "pink") == [91]


def test_tiles_are_shared(scene):
    table, mover, _ = scene(0, 5)
    assert table.go(mover, "red") == [5, 5]


@pytest.mark.parametrize(
    ("place", "end"), [(10, 6), (2, 0), (24, 15), (31, 27), ((26, "star"), 22), ((15, "reverse"), 11)]
)
def test_nothing_is_a_punishment_of_four_wherever_you_stand(scene, place, end):
    table, mover = scene(place)
    assert table.go(mover, "nothing") == [end]


def test_nothing_cant_be_called_or_faked(scene):
    table, mover, rival = scene(10, 10)
    assert table.go(mover, "nothing", callers=[rival]) == [6, 10]
    assert rival.yellow_cards == 0
    with pytest.raises(ValueError, match="can't be faked"):
        table.go(mover, "red", says="nothing")


def test_a_liar_goes_back_four_and_the_accuser_moves_by_the_colour_named(scene):
    table, liar, accuser = scene(10, 1)
    accuser.yellow_cards = 3
    assert table.go(liar, "red", says="pink", callers=[accuser]) == [6, 6]
    assert accuser.yellow_cards == 0


@pytest.mark.parametrize(("forcing", "end"), [(True, 83), (False, 91)])
def test_the_accuser_may_send_a_liar_to_the_bad_tile_they_aimed_at(scene, forcing, end):
    table, liar, accuser = scene(95, 0)
    accuser.forcing = forcing
    assert table.go(liar, "red", says="orange", callers=[accuser]) == [end, 2]


@pytest.mark.parametrize(("place", "says", "end"), [(10, "red", 6), (10, "purple", 6), ((66, "star"), "orange", 62)])
def test_only_a_bad_tile_that_would_have_acted_can_be_forced(scene, place, says, end):
    table, liar, accuser = scene(place, 0)
    accuser.forcing = True
    assert table.go(liar, "blue", says=says, callers=[accuser])[0] == end


def test_the_wrongly_accused_move_twice_and_the_accuser_goes_back(scene):
    table, mover, accuser = scene(0, 11)
    assert table.go(mover, "red", callers=[accuser]) == [11, 9]
    assert accuser.yellow_cards == 1


def test_wrong_calls_in_a_row_cost_more_and_the_fifth_is_the_last(scene):
    table, mover, accuser = scene(0, 0)
    for cost in (2, 4, 6, 10, 15, 0):
        mover.tile, accuser.tile = 0, 64
        assert table.go(mover, "red", callers=[accuser]) == [11 if cost else 5, 64 - cost]
    assert table.go(mover, "blue", says="red", callers=[accuser]) == [11, 64]


def test_a_right_call_ends_the_row(scene):
    table, mover, accuser = scene(0, 60)
    accuser.yellow_cards = 4
    assert table.go(mover, "blue", says="red", callers=[accuser]) == [0, 64]
    assert table.go(mover, "red", callers=[accuser]) == [11, 62]


def test_a_wrong_call_ignores_good_tiles_and_triggers_bad_ones(scene):
    table, mover, by_forward, by_back = scene(0, 29, 22)
    table.go(mover, "red", callers=[by_forward])
    assert table.go(mover, "red", callers=[by_back]) == [25, 27, 15]


def test_a_right_call_uses_good_tiles_and_ignores_bad_ones(scene):
    table, liar, by_forward, by_back = scene(0, 24, 18)
    table.go(liar, "red", says="yellow", callers=[by_forward])
    assert table.go(liar, "red", says="orange", callers=[by_back]) == [0, 33, 20]


def test_a_reward_need_not_use_a_good_tile(scene):
    table, liar, accuser = scene(0, 24)
    accuser.sparing = True
    assert table.go(liar, "red", says="yellow", callers=[accuser]) == [0, 27]


def test_a_declined_reward_keeps_the_star_and_still_clears_yellow_cards(scene):
    table, liar, accuser = scene(0, (26, "star"))
    accuser.declining, accuser.yellow_cards = True, 2
    assert table.go(liar, "red", says="blue", callers=[accuser]) == [0, 26]
    assert (accuser.holds, accuser.yellow_cards) == ("star", 0)


def test_a_double_move_may_be_declined(scene):
    table, mover, accuser = scene(5, 11)
    mover.declining = True
    assert table.go(mover, "red", callers=[accuser]) == [5, 9]


@pytest.mark.parametrize(
    ("start", "colour", "landings"),
    [(24, "yellow", [27, 33, 41]), (10, "orange", [15, 20]), (80, "pink", [90]), (10, "purple", [12, 26])],
    ids=["a good symbol acts between", "bad ones are ignored", "a hop with no tile is skipped", "two in all"],
)
def test_a_double_move(scene, start, colour, landings):
    table, mover, accuser = scene(start, 0)
    table.go(mover, colour, callers=[accuser])
    assert table.landings == landings


def test_the_first_caller_clockwise_accuses(scene):
    table, before, mover, _, after = scene(11, 0, 11, 11)
    assert table.go(mover, "red", callers=[before, after]) == [11, 11, 11, 9]


def test_symbols_wait_for_the_call(scene):
    table, liar, accuser = scene(41, 5)
    assert table.go(liar, "red", says="pink", callers=[accuser]) == [37, 6]
    assert table.landings == [37, 6]


def test_the_mover_is_resolved_before_the_accuser(scene):
    table, liar, accuser = scene(40, 30)
    assert table.go(liar, "red", says="blue", callers=[accuser]) == [30, 47]
    assert table.landings == [36, 36, 30, 47]


@pytest.mark.parametrize(
    ("card", "says", "wins"),
    [("red", None, True), ("blue", "red", True), ("pink", None, False), ("green", None, False)],
)
def test_the_finish_takes_a_red_true_or_not(scene, card, says, wins):
    table, mover, _ = scene(96, 0)
    table.go(mover, card, says=says)
    assert (table.winner is mover) == wins


def test_a_right_call_can_win(scene):
    table, liar, accuser = scene(95, 96)
    assert table.go(liar, "blue", says="red", callers=[accuser]) == [91, 100]
    assert table.winner is accuser


def test_a_double_move_can_win_and_the_game_stops_there(scene):
    table, mover, accuser = scene(90, 50)
    assert table.go(mover, "red", callers=[accuser]) == [100, 50]
    assert table.winner is mover
