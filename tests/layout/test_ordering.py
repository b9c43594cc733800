"""Expressions rank numbers by their value, and say when one is ranked against text."""

import pytest

CARDS = "name,cost,power,tags\nOwl,10,X,extra\nBat,9,3,\n"


def text(expression):
    return f'- {{text: "{{{{ {expression} }}}}", inset: 5}}'


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("deck.cards | map(attribute='cost') | max", "10"),
        ("(deck.cards | min(attribute='cost')).name", "Bat"),
        ("deck.cards | sort(attribute='cost,name') | join(' ', 'name')", "Bat Owl"),
        ("'X,10,a,9' | split | sort(reverse=true) | join(' ')", "X a 10 9"),
        ("{'10': 'b', '9': 'a'} | dictsort | map('last') | join", "ab"),
        ("deck.cards | selectattr('cost', '>', '9') | join(' ', 'name')", "Owl"),
        ("'yes' if '8' < cost <= '10' else 'no'", "yes"),
        ("'yes' if name < 'Cat' else 'no'", "yes"),
        ("(0.29 * 100) | int", "29"),
        ("(0.57 * 100) | floor", "57"),
        ("(0.07 * 100) | ceil", "7"),
        ("1.005 | round(2)", "1.01"),
        ("'yes' if 0.1 + 0.2 <= 0.3 else 'no'", "yes"),
        ("[] | max | default('none')", "none"),
        ("'the king’s 2nd o’brien' | title", "The King’s 2nd O’Brien"),
    ],
)
def test_numbers_rank_by_value(game, build, expression, printed):
    assert build(game(text(expression), CARDS)).words(id="bat") == printed


@pytest.mark.parametrize("expression", ["1 if power > cost else 2", "1 if cost >= power else 2", "[cost, power] | max"])
def test_text_that_is_ranked_against_a_number_is_reported(game, problems, expression):
    [problem] = problems(game(text(expression), CARDS))
    assert (problem["severity"], problem["code"]) == ("warning", "template")
    assert "'X' (from g/cards.csv:2" in problem["message"]


def test_in_a_formula_that_is_an_error(game, problems):
    [problem] = problems(game(text("name"), CARDS, deck="computed: {strong: power > cost}"))
    assert problem["severity"] == "error"
    assert "'X'" in problem["message"]


def test_a_chance_may_name_cards_that_were_left_out(game, build):
    folder = game(text("hand_chance('d', 1, '1+ name=Owl')"), CARDS)
    assert build(folder).words(id="bat") == "50"
    assert build(folder, "--without", "extra").words(id="bat") == "0"
