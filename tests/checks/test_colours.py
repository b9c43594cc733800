import pytest

from pnpkit.drawing import colours

SUITS = """
    palette: {{rust: "#b03a2e", moss: "#5c6b1f"}}
    decks:
      suit:
        - {{id: a, colour: rust, mark: dots}}
        - {{id: b, colour: {}, mark: {}}}
    checks: {{colours: [{}]}}
    """


def test_a_chance_rounds_half_up(bluff):
    problem = bluff.only("chance", bluff.edit("colours.yaml", "13%", "12%"))
    assert problem.message == "green is 9 of 72 cards, 13%, but says 12%"
    assert (problem.fix, problem.card) == ("13%", "colour/green")


@pytest.mark.parametrize("stated", ["13", "13 %", "12.5%", "12,50 %", ""])
def test_other_ways_to_state_a_right_chance(bluff, stated):
    bluff.edit("colours.yaml", "13%", stated)
    assert bluff.problems() == []


@pytest.mark.parametrize(
    ("stated", "fix"), [("12", "13"), ("12 %", "13 %"), ("12.05%", "12.50%"), ("often", "13%"), ("[1, 2]", None)]
)
def test_a_fix_keeps_the_designers_style(bluff, stated, fix):
    assert bluff.only("chance", bluff.edit("colours.yaml", "13%", stated)).fix == fix


def test_a_locales_counts_do_not_rewrite_the_games_chances(bluff):
    bluff.write({"locales/de.yaml": "decks: {colour: {replace: [{id: red, count: 20}]}}"})
    assert {problem.fix for problem in bluff.problems("chance", lang="de")} == {None}


def test_a_better_colour_should_be_rarer(bluff):
    bluff.edit("colours.yaml", "count: 5", "count: 6")
    assert bluff.only("rarity", bluff.line("colours.yaml", "id: pink"), severity="warning").card == "colour/pink"
    bluff.edit("game.yaml", "ranked: true", "ranked: false")
    assert bluff.problems("rarity") == []


@pytest.mark.parametrize(
    ("old", "new", "fix"), [("14", "13", "14"), ("14", "far", "14"), ("14", "14.5", "14"), ("0", "3", "0")]
)
def test_a_distance_must_match_the_board(bluff, old, new, fix):
    assert bluff.only("distance", bluff.edit("colours.yaml", f"distance: {old}", f"distance: {new}")).fix == fix


def test_a_distance_is_optional_and_judged_to_the_nearest_tile(bluff):
    bluff.edit("colours.yaml", "distance: 14", "distance: 14.4")
    bluff.edit("colours.yaml", "distance: 12", "")
    assert bluff.problems() == []


@pytest.mark.parametrize(("pattern", "said"), [("Stripes", "the same pattern as red"), ("", "no pattern")])
def test_each_colour_has_its_own_pattern(bluff, pattern, said):
    problem = bluff.only("cue", bluff.edit("colours.yaml", "pattern: rings", f"pattern: {pattern}"))
    assert said in problem.message
    assert problem.card == "colour/pink"


@pytest.mark.parametrize(
    ("colour", "mark", "rule", "codes"),
    [
        ("moss", "rings", "suit", ["colour-vision"]),
        ("moss", "rings", "{deck: suit, cue: mark}", []),
        ("moss", "dots", "{deck: suit, cue: mark}", ["colour-vision", "cue"]),
        ("white", "dots", "{deck: suit, cue: mark}", ["cue"]),
        ("white", "rings", "suit", []),
        ("rust", "rings", "suit", []),
        ("mos", "rings", "suit", ["value"]),
    ],
)
def test_colours_that_nothing_else_tells_apart(small, colour, mark, rule, codes):
    game = small(SUITS.format(colour, mark, rule))
    assert [(problem.code, problem.where.line) for problem in game.problems()] == [(code, 5) for code in codes]


def test_a_cue_must_be_a_field(bluff):
    bluff.only("unknown-name", bluff.edit("game.yaml", "cue: pattern", "cue: patern"))


def test_a_deck_of_many_colours_is_not_compared_pair_by_pair(small, monkeypatch):
    compared, confusion = [], colours.confusion
    monkeypatch.setattr(colours, "confusion", lambda *pair: compared.append(pair) or confusion(*pair))
    cards = ", ".join(f'{{id: c{number}, colour: "#{number * 8191:06x}"}}' for number in range(2000))
    assert len(small(f"decks: {{a: [{cards}]}}\nchecks: {{colours: [a]}}").problems("colour-vision")) == 20
    assert len(compared) < 2000


def test_no_pattern_is_not_a_pattern_of_its_own(bluff):
    bluff.only("cue", bluff.edit("colours.yaml", "pattern: stripes", "pattern: none"))


def test_one_pair_of_alike_colours_is_one_warning(small):
    cards = [f"{{id: {colour}{mark}, colour: {colour}, mark: m{mark}}}" for mark in range(5) for colour in ("a", "b")]
    game = small(
        f'palette: {{a: "#b03a2e", b: "#5c6b1f"}}\ndecks: {{d: [{", ".join(cards)}]}}\n'
        "checks: {colours: [{deck: d, cue: mark}]}"
    )
    assert len(game.problems("colour-vision")) == 1
