import pytest

from sources.books import read

FIELDS = [{"name": "Owl", "text": "Hoots"}, {"name": "Bat", "text": "Hangs"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("c.yaml", "- Name: Owl\n  text: Hoots\n-\n- name: Bat\n  TEXT: |\n    Hangs\n"),
        ("c.yaml", "Cards:\n  - {name: Owl, text: Hoots}\n  - {name: Bat, text: Hangs}\n"),
        ("c.yaml", "beasts:\n  - {name: Owl, text: Hoots}\n  - {name: Bat, text: Hangs}\n"),
        ("c.yaml", "Owl: {text: Hoots}\nBat: {text: Hangs}\n"),
        ("c.yaml", "cards:\n  Owl: Hoots\n  Bat: Hangs\n"),
        ("c.yaml", "- Owl: {text: Hoots}\n- Bat: {text: Hangs}\n"),
        ("c.yml", "name: Owl\ntext: Hoots\n---\nname: Bat\ntext: Hangs\n"),
        ("c.json", '[\n\t{"name": "Owl", "text": "Hoots"},\n\t{"name": "Bat", "text": "Hangs"}\n]'),
        ("c.json", '{"cards": {"Owl": {"text": "Hoots"}, /* old */ "Bat": {"text": "Hangs",},}} // end'),
        ("c.json", '{"name": "Owl", "text": "Hoots"}\n{"name": "Bat", "text": "Hangs"}\n'),
        ("c.json", '[["Name", "Text"], ["Owl", "Hoots"], ["Bat", "Hangs"]]'),
    ],
)
def test_each_layout_gives_the_same_cards(tmp_path, name, text):
    got = read(tmp_path, name, text)
    assert (got.fields, got.problems) == (FIELDS, [])


@pytest.mark.parametrize("name", ["c.yaml", "c.json"])
def test_bare_strings_are_names(tmp_path, name):
    assert read(tmp_path, name, '["Owl", "Bat"]').fields == [{"name": "Owl"}, {"name": "Bat"}]


def test_the_key_of_a_named_card_is_its_id(tmp_path):
    assert [card.id for card in read(tmp_path, "c.yaml", "n1: {name: Owl}\n").cards] == ["n1"]


def test_a_mapping_is_one_card_only_if_it_starts_like_one(tmp_path):
    assert read(tmp_path, "c.yaml", "name: Owl\ntext: Hoots\n").fields == FIELDS[:1]
    assert read(tmp_path, "c.yaml", "Owl: a bird\nWord: a sound\n").column("name") == ["Owl", "Word"]


def test_yaml_stays_as_typed(tmp_path):
    typed = ["off", "0x1F", "012", "2:05", "+3", "4.50", "1e3", "2024-03-05"]
    assert read(tmp_path, "c.yaml", "".join(f"- name: {text}\n" for text in typed)).column("name") == typed


def test_json_stays_as_typed(tmp_path):
    text = r'[{"name": "\ud83e\udd89\t\/", "a": 1.50, "b": 1E3, "c": null, "d": false, "e": [1, {"f": 2}]}]'
    assert list(read(tmp_path, "c.json", text).fields[0].values()) == ["🦉\t/", "1.50", "1E3", "", "false", "1, f: 2"]


def test_json_values_know_their_line_and_column(tmp_path):
    got = read(tmp_path, "c.json", '[\n  {"name": "Owl",\n   "count": "many"}\n]')
    assert [problem.where[1:] for problem in got.problems] == [(3, 13)]
    assert got.cards[0].where[1:] == (2, 3)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[\n{"name": "Owl" "text": 1}]', "a comma"),
        ("[\n{'name': 'Owl'}]", "double quotes"),
        ('[\n{"name": Owl}]', "double quotes"),
        ('[\n{"name": "Owl}\n]', "not closed"),
        ('[\n{"name": "Owl"', "never closed"),
        ('[\n"C:\\art"]', "backslash"),
        ('[\n"\\ud83e"]', "half of a character"),
        ('[{"name": "Owl",\n"name": "Bat"}]', "twice"),
    ],
)
def test_broken_json_is_an_error_at_its_line(tmp_path, text, said):
    got = read(tmp_path, "c.json", text)
    assert [(problem.severity, problem.where.line) for problem in got.problems] == [("error", 2)]
    assert said in got.said


@pytest.mark.parametrize(
    ("line", "severity", "said"),
    [
        ("- {name: Bat, text: Draw, then discard}", "warning", "'then discard'"),
        ("- {name: Bat, cost: {T}}", "warning", "braces"),
        ("- name: The #2 bat", "warning", "comment"),
        ("- Beware: bats", "warning", "colon"),
        ("- name:Bat", "warning", "space"),
        ("- {name: Bat, text: null}", "warning", "as it is typed"),
        ("- {name: Bat, Name: Cat}", "warning", "name_2"),
        ("- {name: Bat, name: Cat}", "error", "twice"),
        ("- name: Beware: bats", "error", "quotes"),
        ("- name: *bold*", "error", "quotes"),
        ("- [Bat, Cat]", "error", "a list"),
        ("- name:\xa0Bat\n  text: Hangs", "error", "no-break space"),
    ],
)
def test_yaml_that_would_lose_text_is_reported(tmp_path, line, severity, said):
    got = read(tmp_path, "c.yaml", f"- Owl\n{line}\n")
    assert [(problem.severity, problem.where.line) for problem in got.problems] == [(severity, 2)]
    assert said in got.said


def test_a_blank_that_is_meant_is_no_fault(tmp_path):
    got = read(tmp_path, "c.yaml", '- {name: Owl, text: , "art":, id: ~, count: null, tags: null}\n')
    assert ([(card.id, card.count, card.tags) for card in got.cards], got.problems) == ([("owl", 1, ())], [])


def test_keys_beside_the_cards_are_named(tmp_path):
    got = read(tmp_path, "c.yaml", "title: Night\ncards: [Owl]\n")
    assert (got.column("name"), got.found) == (["Owl"], [("note", "lost-text", 1)])


def test_a_deck_must_say_which_of_several_lists_it_is(tmp_path):
    (tmp_path / "c.yaml").write_text("birds: [{name: Owl}]\nbats: [{name: Bat}]")
    assert read(tmp_path, "game.yaml", "decks: {d: c.yaml}").found == [("error", "value", 1)]
    assert read(tmp_path, "game.yaml", "decks: {d: {cards: c.yaml, list: bats}}").column("name") == ["Bat"]
    assert "did you mean 'bats'" in read(tmp_path, "game.yaml", "decks: {d: {cards: c.yaml, list: bat}}").said


@pytest.mark.parametrize("text", ["Owl", "decks: {a: a.csv}"])
def test_what_is_not_one_list_of_cards_is_refused(tmp_path, text):
    got = read(tmp_path, "c.yaml", text)
    assert got.found == [("error", "value", 1)]


@pytest.mark.parametrize(
    "cards",
    [
        "- name: Cat\n  text: [Action]",
        "- name: Cat\n  text: [Cost: 2]",
        "- name: Cat\n  boon: [Action]\n- name: Dog\n  boon: Draw a card\n- name: Owl\n  boon: [Night]",
        "- text:\n  - [Action]\n  - Draw a card",
        "- name: Cat\n  text: {R}",
        "- name: Cat\n  text: &x y",
    ],
)
def test_text_that_yaml_takes_for_something_else_is_reported_once(tmp_path, cards):
    assert read(tmp_path, "c.yaml", cards).found == [("warning", "lost-text", 2)]


@pytest.mark.parametrize("text", ["[Action] Draw", "{R}{G}", "{T}: Add", "*star", "*star* it", "& more", "!x", "> 3"])
def test_text_that_starts_with_a_sign_is_refused_with_the_remedy(tmp_path, text):
    got = read(tmp_path, "c.yaml", f"- name: Cat\n  text: {text}")
    assert [(problem.severity, problem.where.line) for problem in got.problems] == [("error", 2)]
    assert got.problems[0].hint.startswith("if this is text, put it in quotes")


@pytest.mark.parametrize(
    "cards",
    [
        "- {name: Cat, tags: [pet], icons: [paw], text: []}",
        "- {name: Cat, icons: [paw]}\n- {name: Dog, icons: bone}",
        "- {name: Cat, text: [Purr]}\n- {name: Dog, text: [Bark, Dig]}",
        "- {name: Cat, effect: [{gold: 2}]}",
        "- name: Cat\n  text:\n  - Purr",
        '- {name: Cat, text: "[Action]"}',
    ],
)
def test_real_lists_keep_quiet(tmp_path, cards):
    assert read(tmp_path, "c.yaml", cards).problems == []
