import pytest

from games import write
from pnpkit.units import CARD_SIZES

BASIC = ("--template", "basic")
CARDS = """
Name,Type,Cost,Power,Text,Flavour,Designer's note
Lantern,Lure,1,+2,Draw **two** cards and then discard one.,It never goes out.,May be too strong
"""


@pytest.mark.parametrize("size", [*CARD_SIZES, "poker landscape"])
def test_every_field_prints_at_every_size(build, tmp_path, size):
    write(tmp_path, {"cards.csv": CARDS})
    words = build("cards.csv", *BASIC, "--size", size).words()
    for text in ("Lantern", "Lure", "COST 1", "POWER +2", "Draw two cards", "never goes out", "May be too strong"):
        assert text in words


def test_the_title_is_on_top_and_largest_and_stats_are_at_the_foot(build, tmp_path):
    write(tmp_path, {"cards.csv": "power,rules,spell\n7,Each rival discards a card at random.,Hex\n"})
    letters = {letter: (top, bottom - top) for letter, _, top, _, bottom in build("cards.csv", *BASIC).letters()[::-1]}
    assert letters["H"][0] < letters["E"][0] < letters["7"][0]
    assert letters["H"][1] > letters["E"][1]


def test_fields_chooses_the_columns(build, run, tmp_path):
    write(tmp_path, {"cards.csv": CARDS})
    assert build("cards.csv", *BASIC, "--fields", "name,Cost").words() == "Lantern COST 1"
    result = run("build", "cards.csv", "--fields", "cots")
    assert (result.exit_code, "did you mean 'cost'" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "text",
    ["Q&A <q>x</q>", "{{ 6 * 9 }} {% if %}", "=A1*2", "**open", "4 * 5 * 6", "a_b_c", r"(a) \ b", "10:30:15", "office"],
)
def test_card_text_stays_text(build, tmp_path, text):
    write(tmp_path, {"cards.csv": f"name,text\nLamp,{text}\n"})
    assert build("cards.csv", *BASIC).words() == f"Lamp {text}"


def test_lists_and_mappings_print_readably(build, tmp_path):
    write(tmp_path, {"cards.yaml": "- {name: Owl, eats: [moths, mice], stats: {wit: 3, speed: 2}}"})
    words = build("cards.yaml", *BASIC).words()
    assert "moths, mice" in words
    assert "wit: 3, speed: 2" in words
