"""Which decks a lone file holds."""

import json

import pytest

import pnpkit
from games import write
from sources.books import xlsx

TOOLS = [["name", "count", "text"], ["Net", 2, "Catch a moth."], ["Jar", 1, "Keep a moth."]]
GUESTS = [["name", "wants"], ["Aunt", "Two moths"], ["Vicar", "One lamp"]]
RATES = [["Resource", "Points each"], ["Wood", 1], ["Ore", 2]]


def decks(folder, name, content, **options):
    write(folder, {name: content if isinstance(content, str | bytes) else json.dumps(content)})
    game = pnpkit.load(folder / name, **options)
    return {deck: [card.id for card in cards for _ in range(card.count)] for deck, cards in game.decks.items()}


def test_each_sheet_of_cards_is_a_deck_and_the_first_keeps_the_files_id(tmp_path):
    sheets = {"Read me": [["Ask the printer."]], "Tools": TOOLS, "Guests": GUESTS, "Rates": RATES, "Old cards": GUESTS}
    assert decks(tmp_path, "moths.xlsx", xlsx(sheets)) == {"moths": ["net", "net", "jar"], "guests": ["aunt", "vicar"]}
    [said] = pnpkit.check(tmp_path / "moths.xlsx")
    assert [name in said.message for name in sheets] == [True, False, False, True, True]


def test_an_older_version_of_a_sheet_is_no_deck(tmp_path):
    three = [*TOOLS, ["Lamp", 1, "Lure a moth."]]
    assert list(decks(tmp_path, "moths.xlsx", xlsx({"Monday": three, "Sunday": three}))) == ["moths"]


def test_sheet_can_be_repeated(build, tmp_path):
    write(tmp_path, {"moths.xlsx": xlsx({"Tools": TOOLS, "Guests": GUESTS, "Rates": RATES})})
    kit = build("moths.xlsx", "--sheet", "guests", "--sheet", "Rates")
    assert list(kit.manifest["decks"]) == ["guests", "rates"]
    assert list(build("moths.xlsx", "--sheet", "guests").manifest["decks"]) == ["moths"]


def test_a_header_of_two_rows_keeps_its_groups(build, tmp_path):
    write(tmp_path, {"mills.csv": ",Gives,,Needs,\nName,Wood,Ore,Wood,Ore\nMill,2,,,1\nMine,,3,4,\n"})
    kit = build("mills.csv")
    assert kit.words(id="mine") == "Mine Gives ORE 3 Needs WOOD 4"
    assert list(kit.manifest["decks"]["mills"][0]["fields"]) == ["name", "wood", "ore", "wood_2", "ore_2"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ({"answers": ["Tea.", "Soup."], "prompts": ["Why?"]}, {"answers": ["tea", "soup"], "prompts": ["why"]}),
        (
            {"cards": {"moons": {"one": {"name": "Ace"}}, "suns": {"one": {"name": "Sol"}}}},
            {"all": ["moons-one", "suns-one"]},
        ),
        ({"hearts": [{"name": "Ace"}], "clubs": [{"name": "Two"}]}, {"all": ["ace", "two"]}),
        ({"suits": {"Lies": {"2": "Fib.", "K": "Con."}, "Spies": {"3": "Peek."}}}, {"all": ["2", "k", "3"]}),
        (
            [{"name": "Base", "white": ["Tea"], "black": ["Why"]}, {"name": "More", "white": ["Jam"], "black": []}],
            {"white": ["tea", "jam"], "black": ["why"]},
        ),
        ({"version": 2, "order": ["b", "a"], "spells": [{"name": "Hex"}]}, {"all": ["hex"]}),
        ([{"name": "Owl", "attacks": [{"name": "Peck"}, {"name": "Hoot"}]}], {"all": ["owl"]}),
        ({"Owl": {"cost": 1}, "Bat": {"cost": 2}}, {"all": ["owl", "bat"]}),
    ],
)
def test_groups_and_lists_give_cards(tmp_path, content, expected):
    assert decks(tmp_path, "all.json", content) == expected


def test_a_groups_name_prints_on_its_cards(build, tmp_path):
    write(
        tmp_path, {"all.yaml": "suits: {Lies: {2: Tell a small fib., K: Con them all.}, Spies: {3: Peek at a card.}}"}
    )
    assert build("all.yaml").words(id="3") == "3 Spies Peek at a card."


def test_a_deck_in_each_column(tmp_path):
    table = "Answer cards,Prompt cards\nA sock,I regret ___.\nTea,\n"
    assert decks(tmp_path, "party.csv", table) == {"answer-cards": ["a-sock", "tea"], "prompt-cards": ["i-regret"]}


def test_columns_that_belong_together_are_one_deck(tmp_path):
    assert decks(tmp_path, "d.csv", "Spell,Rider\nHex,Draw one\nJinx,\n") == {"d": ["hex", "jinx"]}


def test_a_table_with_no_header_prints_every_row(build, tmp_path):
    write(tmp_path, {"d.csv": "Hex,Each rival discards a card.\nJinx,Draw two cards at once.\n"})
    assert build("d.csv", expected=["no-header"]).words() == "Hex Each rival discards a card."


def test_numbers_with_no_header_are_refused(tmp_path):
    write(tmp_path, {"d.csv": "Hex,3,12\nJinx,4,10\n"})
    assert [(problem.severity, problem.code) for problem in pnpkit.check(tmp_path / "d.csv")] == [
        ("error", "no-header")
    ]


@pytest.mark.parametrize("template", ["basic", "trading", "phrase", "picture"])
def test_no_and_false_print_as_words(build, tmp_path, template):
    write(tmp_path, {"d.csv": "name,text\nNo,False\nYes,True\n"})
    assert build("d.csv", "--template", template).words(id="no") == "No False"


def test_a_word_for_nothing_prints_unless_its_column_is_padded_with_it(build, tmp_path):
    write(tmp_path, {"d.csv": "name,text,flavour\nOwl,n/a,none\nBat,Fly at night.,none\n"})
    assert build("d.csv").words(id="owl") == "Owl n/a"


@pytest.mark.parametrize("header", ["@count", "item-count", "Duplication", "Card Quantity", "Anzahl", "枚数"])
def test_other_tools_counts(tmp_path, header):
    assert decks(tmp_path, "d.csv", f"{header},name\n3,Net\n0,Jar\n") == {"d": ["net"] * 3}


@pytest.mark.parametrize(("header", "codes"), [("Amount", ["count"]), ("Frequency", ["count"]), ("Armour", [])])
def test_a_column_that_only_looks_like_a_count_is_named(problems, tmp_path, header, codes):
    write(tmp_path, {"d.csv": f"name,{header}\nNet,3\n"})
    assert [(p["code"], p["severity"]) for p in problems("d.csv")] == [(code, "warning") for code in codes]


def test_an_error_stops_the_build_only_in_a_column_that_prints(problems, tmp_path):
    rows = [["name", "power"], ["Net", 1], ["Jar", 2], ["Lamp", "#REF!"]]
    write(tmp_path, {"d.xlsx": xlsx({"Cards": rows})})
    assert [(p["code"], p["severity"]) for p in problems("d.xlsx")] == [("formula", "error")]
    assert [(p["code"], p["severity"]) for p in problems("d.xlsx", "--fields", "name")] == [("formula", "note")]


def test_sums_beside_and_below_the_cards_do_not_print(build, tmp_path):
    table = "name,text,,Totals\nNet,Catch a moth.,,9\nJar,Keep a moth.,,\nBox,Hide a moth.,,\n,,,8\n"
    write(tmp_path, {"d.csv": table})
    kit = build("d.csv", expected=["left-off", "skipped-row"])
    assert (len(kit.placed()), kit.words()) == (3, "Net Catch a moth.")


def test_tables_one_below_another_are_decks(tmp_path):
    table = "Tools\nname,cost,text\nNet,1,Catch it.\n\nGuests\nname,wants,text\nAunt,Moths,Sit down.\n"
    assert decks(tmp_path, "d.csv", table) == {"tools": ["net"], "guests": ["aunt"]}


def test_a_colon_in_a_long_list_of_texts_is_text(build, tmp_path):
    write(tmp_path, {"d.yaml": "- Coming soon: the moth.\n" + "".join(f"- Card {n}\n" for n in range(12))})
    assert build("d.yaml").words() == "Coming soon: the moth."


def test_a_heading_among_counted_cards_does_not_print(tmp_path):
    table = "name,text,count\nTools,,\nNet,Catch it.,1\nJar,Keep it.,1\nBox,Hide it.,1\n"
    assert decks(tmp_path, "d.csv", table) == {"d": ["net", "jar", "box"]}


def test_rules_text_beyond_an_empty_column_still_prints(build, tmp_path):
    write(tmp_path, {"d.csv": "name,,effect\nNet,,Catch a moth.\nJar,,\nBox,,\n"})
    assert build("d.csv").words() == "Net Catch a moth."


def test_fields_leaves_alone_a_deck_that_has_none_of_them(build, tmp_path):
    write(tmp_path, {"moths.xlsx": xlsx({"Tools": TOOLS, "Guests": GUESTS})})
    kit = build("moths.xlsx", "--fields", "wants")
    assert (kit.words(id="net"), kit.words(id="aunt")) == ("Net Tools Catch a moth.", "Two moths Guests")
