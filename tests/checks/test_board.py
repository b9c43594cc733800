import pytest

TRACK = """
    decks: {{colour: [{{id: a}}, {{id: b}}]}}
    board:
      deck: colour
      template: x
      size: 100x100
      symbols: {{back: {{kind: bad, move: previous}}}}
      rows:
        - [a, b, a, b]
        - [{}]
    """


@pytest.mark.parametrize(
    ("code", "old", "new", "said"),
    [
        ("tile", "navy, green up", "nvy, green up", "tile 7 has the unknown colour 'nvy'"),
        ("tile", "navy, green up", "nothing, green up", "the blank card"),
        ("tile", "pink lightning", "pink lighting", "tile 43 has the unknown symbol 'lighting'"),
        ("unknown-name", "finish: red", "finish: scarlet", "no colour 'scarlet'"),
        ("unknown-name", "purple: good", "violet: good", "no colour 'violet'"),
        ("finish", "red finish", "red", "the last tile, 100, is not the finish"),
        ("finish", "red finish", "blue finish", "the finish is blue, but must be red"),
        ("finish", "pink lightning", "pink finish", "tile 43 is a finish"),
        ("arrow", "[blue, orange, green, yellow", "[blue back, orange, green, yellow", "no previous blue tile"),
        ("arrow", "[blue, orange, green, yellow", "[blue down, orange, green, yellow", "no tile below it"),
        ("arrow", "green, red finish", "green up, red finish", "no tile above it"),
        ("arrow", "green, red finish", "green forward, red finish", "no next green tile"),
    ],
)
def test_one_wrong_tile_is_reported_at_its_line(bluff, code, old, new, said):
    assert said in bluff.only(code, bluff.edit("board.yaml", old, new)).message


def test_the_blank_must_be_a_card(bluff):
    bluff.only("unknown-name", bluff.edit("board.yaml", "blank: nothing", "blank: nowt"))


def test_a_misspelt_tile_is_not_blamed_on_the_distances(bluff):
    bluff.edit("board.yaml", "pink lightning", "pnk lightning")
    assert [problem.code for problem in bluff.problems()] == ["tile"]


def test_a_loop_through_good_and_bad_arrows(bluff):
    bluff.edit("board.yaml", "purple double, navy,", "purple double, navy down,")
    assert bluff.only("loop", bluff.line("board.yaml", "green up")).message.endswith("8 → 13 → 8")


def test_a_wall_of_arrows_blocks_the_finish(small):
    assert small(TRACK.format("a back, b, a, b finish")).problems() == []
    game = small(TRACK.format("a back, b back, a, b finish"))
    problem = game.only("unreachable", game.line("game.yaml", "[a, b, a, b]"))
    assert problem.message == "the finish can't be reached from tile 4, or from 4 places before it"


def test_the_finish_needs_a_card_of_its_colour(bluff):
    bluff.edit("colours.yaml", "count: 12", "count: 0")
    assert "no red card" in bluff.only("unreachable", bluff.line("board.yaml", "red finish")).message


def test_a_colour_with_no_tiles(bluff):
    at = bluff.edit("colours.yaml", "- id: pink", "- {id: teal, distance: 20}\n- id: pink")
    assert bluff.only("unused-colour", at, severity="warning").card == "colour/teal"
    assert bluff.only("distance", at).fix is None


@pytest.mark.parametrize(
    ("colour", "symbols", "said"),
    [("purple", ["double", "heart"], "good on 4 of 8 tiles"), ("orange", ["swap", "back"], "bad on 8 of 17 tiles")],
)
def test_mostly_means_more_than_half(bluff, colour, symbols, said):
    bluff.edit("board.yaml", f"{colour} {symbols[0]}", colour)
    assert bluff.problems() == []
    bluff.edit("board.yaml", f"{colour} {symbols[1]}", colour)
    assert said in bluff.only("mostly", bluff.line("board.yaml", "mostly:"), severity="warning").message


def test_an_unreadable_deck_causes_no_further_problems(bluff):
    assert bluff.write({"colours.yaml": "- [broken"}).problems() == []
