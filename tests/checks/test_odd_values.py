import pytest

from games import write
from pnpkit.checks import check_game
from pnpkit.mechanics.loading import load_game


@pytest.fixture
def slips(tmp_path):
    def among(cells, column="type", checks="{}"):
        rows = [f'Card {row},"{cell}"' for row, cell in enumerate(cells)]
        files = {"c.csv": "\n".join([f"name,{column}", *rows]), "game.yaml": f"decks: {{d: c.csv}}\nchecks: {checks}"}
        return check_game(load_game(write(tmp_path, files) / "game.yaml").game)

    return among


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        *(("Creature", odd) for odd in ("Creture", "Craeture", "Creatyre", "Creatures", "creature", "Creatuure")),
        ("Land", "Lnad"),
        ("Land", "Landd"),
        ("First Strike", "First Stike"),
        ("Flying, Haste", "Haste, Flyng"),
        ("Существо", "Сущетво"),
    ],
)
@pytest.mark.parametrize("column", ["type", "Card Kind"])
def test_a_slip_is_a_warning_at_its_row(slips, usual, odd, column):
    [problem] = slips([usual] * 40 + [odd, "Spell"], column)
    assert (problem.severity, problem.code, problem.where.line, problem.card) == ("warning", "slip", 42, "d/card-40")
    assert f"for '{usual.split(',')[0]}', which 40 other cards have" in problem.message


def test_a_slip_in_a_tag(slips):
    [problem] = slips(["legend, rare"] * 9 + ["legnd"], "tags")
    assert "'legnd' in tags" in problem.message


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        ("Bear", "Boar"),
        ("Horse", "House"),
        ("Plant", "Planet"),
        ("Fighter", "Lighter"),
        ("Explore", "Explorer"),
        ("Level 1", "Level 2"),
        ("Act VIII", "Act VII"),
        ("Faction A", "Faction B"),
        ("goblin1.png", "goblin2.png"),
        ("Draw a card", "Draw 2 cards"),
        ("1200", "2100"),
        ("R", "r"),
    ],
)
def test_neighbours_that_are_meant_are_quiet(slips, usual, odd):
    assert slips([usual] * 40 + [odd]) == []


def test_it_is_quiet_unless_one_is_rare_and_the_other_usual(slips):
    assert slips(["Creature"] * 40 + ["Creture"] * 3) == []
    assert slips(["Creature"] * 4 + ["Creture", "Land", "Land"]) == []
    assert slips(["Creature"] * 5 + ["Creture", *"abcdefghij"]) == []


def test_a_list_of_the_values_settles_it(slips):
    checks = "{rules: [{deck: d, field: type, one_of: [Monster, Mobster]}]}"
    assert len(slips(["Monster"] * 9 + ["Mobster"])) == 1
    assert slips(["Monster"] * 9 + ["Mobster"], checks=checks) == []
