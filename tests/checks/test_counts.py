import pytest


def test_a_total_must_be_the_expected_one(braggart):
    problem = braggart.only("expect", braggart.edit("game.yaml", "expect: 90", "expect: 91"))
    assert (problem.message, problem.fix) == ("the deck 'amplifier' has 90 cards, but expects 91", "90")


def test_expecting_0_is_checked(small):
    game = small("decks: {a: {cards: [{name: x}], expect: 0}}")
    assert game.only("expect", game.line("game.yaml", "expect")).fix == "1"


def test_a_total_that_a_locale_moved_has_no_fix(braggart):
    braggart.write({"locales/de.yaml": "decks: {amplifier: {drop: [angry]}}"})
    assert braggart.problems("expect", lang="de") == []
    at = braggart.edit("game.yaml", "expect: 90", "expect: 91")
    assert braggart.only("expect", at, lang="de").fix is None


def test_a_word_may_not_repeat_across_decks_in_any_case(braggart):
    problem = braggart.only("repeated", braggart.edit("creature.yaml", "word: Bear", "word: ANGRY"))
    assert "amplifier/angry" in problem.message
    assert problem.card == "creature/bear"


def test_blanks_and_unprinted_cards_are_no_repeats(small):
    game = small("""
        decks: {a: [{id: a, word: x}, {id: b, word: x, count: 0}, {id: c}, {id: d}]}
        checks: {unique: [{field: Word, decks: [a, a]}]}
        """)
    assert game.problems() == []


def test_a_misspelt_field_does_not_pass_in_silence(braggart):
    problem = braggart.only("unknown-name", braggart.edit("game.yaml", "field: word", "field: wrod"))
    assert problem.hint == "did you mean 'word'?"


def test_enough_word_cards_for_full_hands(braggart):
    braggart.edit("game.yaml", " hand: 10", " hand: 22")
    problem = braggart.only("enough", braggart.line("game.yaml", "players.max * [values.hand"))
    assert problem.message.endswith("have 216 cards, and the game needs 220 for full hands at the most players")


def test_enough_judges(braggart):
    braggart.edit("scoring.yaml", "rounds: 8", "rounds: 24")
    assert braggart.problems() == []
    braggart.edit("scoring.yaml", "rounds: 24", "rounds: 25")
    braggart.only("enough", braggart.line("game.yaml", "scoring.rounds"))


def test_one_more_player_needs_more_of_each_component(bluff):
    bluff.edit("game.yaml", "max: 6", "max: 7")
    assert [problem.message.split("'")[1] for problem in bluff.problems("enough")] == [
        "yellow",
        "counter",
        "rule",
        "tile",
    ]


@pytest.mark.parametrize(
    ("expression", "code"),
    [("5", "enough"), ("playrs.max", "template"), ("1 +", "template"), ("game.title", "value"), ("1 < 2", "value")],
)
def test_at_least_is_a_number_or_an_expression_that_gives_one(braggart, expression, code):
    braggart.only(code, braggart.edit("game.yaml", "at_least: 1,", f"at_least: {expression},"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("players: 5-7", "players: 6-7", "no band covers 5 players"),
        ("players: 3-4", "players: 4", "no band covers 3 players"),
        ("players: 8+", "players: 8", "no band covers 9-10 players"),
        ("players: 8+", "players: 7+", "more than one band covers 7 players"),
        ("3-4: [2]", "4: [2]", "no line of points covers round 3"),
        ("1-2: [1]", "2: [1]", "no line of points covers round 1"),
        ("3-4: [2]", "2-4: [2]", "more than one line of points covers round 2"),
        ("[3, 2, 1]", "[4, 3, 2, 1]", "this line pays 4 medals, and the game has 3"),
    ],
)
def test_scoring_covers_everything_once(braggart, old, new, message):
    assert braggart.only("scoring", braggart.edit("scoring.yaml", old, new)).message == message


def test_rounds_after_the_last_line_need_add(braggart):
    braggart.edit("scoring.yaml", "rounds: 8", "rounds: 10")
    assert braggart.problems() == []
    braggart.edit("scoring.yaml", "add: [2, 1]", "")
    problem = braggart.only("scoring", braggart.line("scoring.yaml", "7-8: [8, 4]"))
    assert problem.message == "no line of points covers round 9-10"


def test_add_has_a_number_for_each_medal(braggart):
    braggart.edit("scoring.yaml", "add: [2, 1]", "add: [2]")
    braggart.only("scoring", braggart.line("scoring.yaml", "players: 5-7"))


def test_scoring_with_no_bands_and_no_players(small):
    game = small("decks: {a: [{name: x}]}\nscoring: {rounds: 1, medals: {gold: Gold}, bands: []}")
    game.only("scoring", game.line("game.yaml", "scoring"))


def test_every_band_goes_on_in_a_longer_game(braggart):
    braggart.edit("scoring.yaml", "add: [2, 1]", "")
    braggart.only("scoring", braggart.line("scoring.yaml", "players: 5-7"), severity="warning")


def test_a_better_medal_pays_no_less(braggart):
    braggart.only("scoring", braggart.edit("scoring.yaml", "[6, 4, 2]", "[2, 4, 6]"), severity="warning")


@pytest.mark.parametrize("value", ["[2, six]", "[2, -4]", "[2.5]", "[]"])
def test_penalties_are_whole_numbers(bluff, value):
    bluff.only("value", bluff.edit("game.yaml", "[2, 4, 6, 10, 15]", value))


def test_an_edition_with_no_example_left_is_a_warning(braggart, problems):
    braggart.edit("amplifier.yaml", "id: puny", "tags: [adult]\n  id: puny")
    assert [problem["code"] for problem in problems(braggart.folder, "--without", "adult")] == ["example"]
