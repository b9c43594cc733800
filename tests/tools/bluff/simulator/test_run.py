import re

import pytest
from msgspec.structs import replace

from pnpkit.mechanics.loading import load_game
from pnpkit.mechanics.track.track import Track
from pnpkit.model.mechanic import data_of
from pnpkit.problems import CallError, GameError
from pnpkit.sources.locate import locate
from pnpkit.tools.bluff.simulator.reading import rules_of
from pnpkit.tools.bluff.simulator.run import simulate

SYMBOLS = r"(?<=[a-z]) (forward|back|up|down|heart|lightning|star|double|swap|reverse)(?=[,\]])"


def without_symbols(loaded):
    board = loaded.game.path.with_name("board.yaml")
    board.write_text(re.sub(SYMBOLS, "", board.read_text(encoding="utf-8")), encoding="utf-8")
    return load_game(loaded.game.path)


def with_rows(loaded, rows):
    board = loaded.game.path.with_name("board.yaml")
    text = re.sub(r"rows:\n(  - .*\n)+", f"rows: {rows}\n", board.read_text(encoding="utf-8"))
    board.write_text(text, encoding="utf-8")
    return load_game(loaded.game.path)


def markov_goes(game):
    """The expected goes from the start, by iterating the chain's equations, with none of the simulator's code."""
    deck, track = game.decks["colour"], data_of(game, Track)
    moves = [
        [
            (card.count / deck.total, max(0, tile - 4) if card.id == "nothing" else track.ahead(tile, card.id) or tile)
            for card in deck.cards
        ]
        for tile in range(100)
    ]
    goes = [0.0] * 101
    for _ in range(200):
        for tile in reversed(range(100)):
            goes[tile] = 1 + sum(chance * goes[end] for chance, end in moves[tile])
    return goes[0]


def problems_of(loaded, **options):
    with pytest.raises(GameError) as caught:
        simulate(loaded, **options)
    return caught.value.problems


def test_independent_draws_agree_with_the_markov_chain(variant):
    loaded = without_symbols(variant(("game.yaml", "reshuffle_below: 5", "reshuffle_below: 73")))
    exact = markov_goes(loaded.game)
    goes = simulate(loaded, players=1, games=20_000)[0].goes
    assert exact == pytest.approx(28.8275, abs=5e-5)
    assert goes.low < exact < goes.high < goes.low + 0.25


def test_the_real_deck_is_a_little_quicker(variant):
    goes = simulate(without_symbols(variant()), players=1, games=20_000)[0].goes
    assert goes.low < 28.57 < goes.high < 28.8275


def test_a_seed_gives_the_same_results_on_any_number_of_workers(bluff):
    assert simulate(bluff, games=2100, seed=7, workers=2) == simulate(bluff, games=2100, seed=7)
    assert simulate(bluff, games=20, seed=7)[0].lengths != simulate(bluff, games=20, seed=8)[0].lengths


def test_a_board_small_enough_to_work_out(variant):
    """Every liar goes to pink 3, so the starter wins at the third go, with a red that is true 12 times in 72."""
    loaded = with_rows(variant(), "[[blue, red, pink, red finish]]")
    results, _ = simulate(loaded, players=2, strategies=["liar"], games=2000)
    assert results.lengths == {3: 2000}
    assert [wins.mean for wins in results.seats] == [1, 0]
    assert [item.landings.mean for item in results.traffic] == [0, 0, 2, 1]
    assert results.endings["truth"].mean == pytest.approx(12 / 72, abs=0.025)
    # A lie gains 3 on Nothing and on the four colours with no tile, 2 on blue and 1 on red; then 4 on Nothing, else 1.
    gain = (2 * (3 * 47 + 2 * 8 + 12) + 4 * 4 + 56) / (2 * 67 + 60)
    assert results.strategies[0].lying.gain.mean == pytest.approx(gain, abs=0.04)


def test_a_strategy_has_every_seat_alike(variant):
    """On one tile an uncalled liar wins at once, and an honest bot only by starting and drawing red."""
    loaded = with_rows(variant(), "[[red finish]]")
    results, _ = simulate(loaded, strategies=["honest", "liar"], games=4000)
    assert results.strategies[0].wins.mean == pytest.approx(1 / 2 * 12 / 72, abs=0.012)
    assert results.seats[0].mean == pytest.approx(1 / 2 + 1 / 12, abs=0.02)


def test_lying_and_calling_pay_by_who_else_plays(bluff):
    def played(*names):
        return {item.name: item for item in simulate(bluff, strategies=names, games=200)[0].strategies}

    unwatched, watched, trusted = played("liar", "honest"), played("liar", "sceptic"), played("sceptic", "honest")
    assert unwatched["liar"].lying.pays and unwatched["liar"].lying.success.mean == 1
    assert (unwatched["honest"].lying, unwatched["honest"].calling) == (None, None)
    assert watched["liar"].lying.pays is False and watched["sceptic"].calling.pays
    assert trusted["sceptic"].calling.pays is False and trusted["sceptic"].calling.success.mean == 0


def test_wins_add_up(bluff):
    results, _ = simulate(bluff, players=6, games=100)
    assert [item.players for item in results.strategies] == [2, 2, 1, 1]
    assert sum(item.wins.mean * item.players for item in results.strategies) == pytest.approx(1)
    assert sum(wins.mean for wins in results.seats) == pytest.approx(1)
    assert results.traffic[-1].landings.mean == 1


def test_every_number_comes_from_the_data(variant, rules):
    was = {"lie_penalty": 4, "nothing_penalty": 4, "honest_moves": 2, "star_moves": 2, "double_cards": 2}
    was |= {"reverse_moves": 2, "reshuffle_below": 5, "opening_hand": 3}
    new = {name: 6 + index for index, name in enumerate(was)}
    edits = [("game.yaml", f"{name}: {was[name]}", f"{name}: {new[name]}") for name in was]
    edits += [("game.yaml", "[2, 4, 6, 10, 15]", "[1, 9]"), ("colours.yaml", "count: 5", "count: 6")]
    assert rules_of(variant(*edits)) == replace(rules, **new, call_penalties=(1, 9), cards=(*rules.cards, 8))


def test_the_rules_play_by_those_numbers(scene, rules):
    numbers = {"lie_penalty": 1, "nothing_penalty": 3, "honest_moves": 3, "star_moves": 3, "double_cards": 3}
    other = replace(rules, **numbers, reverse_moves=3, call_penalties=(5,))
    table, mover, star, double, reverse, accuser = scene(
        10, (26, "star"), (12, "double"), (56, "reverse"), 13, rules=other
    )
    table.go(mover, "nothing")
    table.go(mover, "red", says="blue", callers=[accuser])
    table.go(double, "red blue blue")
    table.go(reverse, "red", says="green", callers=[accuser])
    assert table.go(star, "red", callers=[accuser]) == [6, 48, 18, 32, 12]
    assert accuser.banned


@pytest.mark.parametrize(
    ("edit", "code", "said"),
    [
        (("game.yaml", "lie_penalty: 4", "lie_penalty: four"), "value", "lie_penalty has 'four'"),
        (("game.yaml", "star_moves: 2", "star_moves: 0"), "value", "star_moves has '0'"),
        (("game.yaml", "double_cards: 2", "double_cards: 73"), "value", "double_cards has '73'"),
        (("game.yaml", "[2, 4, 6, 10, 15]", "2"), "value", "call_penalties must list"),
        (("game.yaml", "lie_penalty:", "fib_penalty:"), "not-bluff", "needs 'lie_penalty'"),
        (("board.yaml", "    move: above\n", ""), "not-bluff", "what 'up' on tile 8 does"),
        (("board.yaml", "[blue, orange", "[bleu, orange"), "tile", "unknown colour 'bleu'"),
        (("board.yaml", "[blue, orange", "[blue down, orange"), "arrow", "leads nowhere"),
        (("colours.yaml", "count: 12", "count: 0"), "unreachable", "no red card"),
        (("colours.yaml", "count: 12", "count: lots"), "count", "not a whole number"),
    ],
)
def test_a_game_that_cant_be_played_says_where(variant, edit, code, said):
    problem = problems_of(variant(edit))[0]
    assert (problem.code, said in problem.message, problem.where.line > 0) == (code, True, True)


def test_a_game_with_no_board_is_not_bluff():
    assert [problem.code for problem in problems_of(load_game(locate("braggart")))] == ["not-bluff"]


def test_a_game_that_cant_end_is_reported(variant):
    """The only card is red, and it leads to a reverse, from which it leads back to the start."""
    loaded = variant()
    loaded.game.path.with_name("colours.yaml").write_text(
        "[{id: nothing, count: 0}, {id: red, colour: red, pattern: x}]"
    )
    board = loaded.game.path.with_name("board.yaml")
    board.write_text(re.sub("mostly:.*", "", board.read_text(encoding="utf-8")), encoding="utf-8")
    for games in (1, 10_000):
        [problem] = problems_of(with_rows(loaded, "[[red reverse, red finish]]"), strategies=["honest"], games=games)
        assert problem.code == "endless"
        assert "nobody in them got past tile 1" in problem.message


def test_a_few_abandoned_games_are_counted_and_left_out(variant):
    """One card in 232 is red, so about one game in 75 lasts 1,000 goes."""
    edits = [("colours.yaml", "count: 12", "count: 1"), ("colours.yaml", "count: 5", "count: 176")]
    loaded = variant(*edits, ("game.yaml", "reshuffle_below: 5", "reshuffle_below: 999"))
    results, _ = simulate(with_rows(loaded, "[[red finish]]"), players=1, games=250)
    assert results.unfinished == 250 - results.goes.games > 0


def test_a_go_that_cant_end_is_reported(variant):
    row = ", ".join(["red heart"] * 200)
    assert problems_of(with_rows(variant(), f"[[{row}, red finish]]"))[0].code == "endless"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"strategies": ["lier"]}, "did you mean 'liar'"),
        ({"players": 3, "strategies": ["liar", "odds"]}, "2 strategies for 3 players"),
        ({"players": 7}, "1 to 6 players"),
        ({"games": 0}, "at least 1"),
        ({"against": "no-such-version"}, "no game or file"),
    ],
)
def test_wrong_calls(bluff, options, said):
    with pytest.raises(CallError, match=said):
        simulate(bluff, **options)
