from itertools import permutations

import pytest

from sources.books import read


@pytest.mark.parametrize("header", ["count", "Qty", "QUANTITY", "copies"])
def test_counts(tmp_path, header):
    counts = {"": 1, "0": 0, "3": 3, "3.0": 3, "3,00": 3, "x4": 4, "4×": 4, "1,000": 1000, "５": 5, "2.0E+00": 2}
    got = read(tmp_path, "c.csv", f"name;{header}\n" + "".join(f"Owl {n};{text}\n" for n, text in enumerate(counts)))
    assert ([card.count for card in got.cards], got.problems) == (list(counts.values()), [])


@pytest.mark.parametrize("text", ["three", "-1", "1.5", "1.000", "2-3", "TRUE", "50%"])
def test_a_count_that_is_no_whole_number_is_an_error(tmp_path, text):
    got = read(tmp_path, "c.csv", f"name,qty\nOwl,1\nBat,{text}\n")
    assert got.found == [("error", "count", 3)]
    assert f"'{text}'" in got.said


def test_counts_that_disagree_are_an_error(tmp_path):
    assert read(tmp_path, "c.csv", "name,qty,copies\nOwl,2,2\nBat,2,3\n").found == [("error", "count", 3)]


def test_no_other_column_is_a_count(tmp_path):
    got = read(tmp_path, "c.csv", "id,name,number,Amount\n300,Owl,7,4\n")
    assert ([card.count for card in got.cards], got.found) == ([1], [("note", "count", 1)])


def test_an_id_is_given_or_made_from_the_name_or_the_first_text(tmp_path):
    got = read(tmp_path, "c.csv", "id,cost,text,name\nN 1,1,a,Owl\n,1,a,Owl's Nest!\n,1,Fly home,\n,1,a,Сова\n,1,a,★\n")
    assert [card.id for card in got.cards] == ["N 1", "owls-nest", "fly-home", "сова", "u2605"]


def test_ids_do_not_depend_on_the_order_of_rows(tmp_path):
    for rows in permutations(["Owl,a", "owl,b", "Owl 2,c"]):
        got = read(tmp_path, "c.csv", "\n".join(["name,text", *rows]))
        assert {card.text("text"): card.id for card in got.cards} == {"a": "owl", "b": "owl-3", "c": "owl-2"}


def test_a_repeated_id_is_a_warning_and_both_cards_stay(tmp_path):
    got = read(tmp_path, "c.csv", "id,name\n4,Owl\n4,Bat\n")
    assert ([card.id for card in got.cards], got.found) == (["4", "4-2"], [("warning", "repeated-id", 3)])


@pytest.mark.parametrize("tags", ["Rare, night; rare", "[rare, Night]"])
def test_tags(tmp_path, tags):
    got = read(tmp_path, "c.yaml", f"- name: Owl\n  tags: {tags}\n")
    assert (got.cards[0].tags, got.fields) == (("rare", "night"), [{"name": "Owl"}])


@pytest.mark.parametrize(
    ("field", "column", "code"),
    [
        ("text", "text:de", "de"),
        ("text", "Text_DE", "de"),
        ("text", "text: pt_BR", "pt-BR"),
        ("text", "text_zh-Hant-TW", "zh-Hant-TW"),
        ("text", "text:no", "no"),
        ("text", "text:fil", "fil"),
        ("on_hit", "on_hit_fr", "fr"),
    ],
)
def test_a_column_in_another_language_is_a_translation(tmp_path, field, column, code):
    card = read(tmp_path, "c.csv", f"name,{field},{column}\nOwl,Hoots,Ruft\n").cards[0]
    assert (list(card.fields), card.translations) == (["name", field], {code: {field: "Ruft"}})


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("card,card_no", "Owl,N1"),
        ("set,set_id", "Night,n"),
        ("range,range_km", "far,12"),
        ("art,text_de", "a,Ruft"),
        ("cost,cost:min", "a,b"),
        ("icon,icon_tl,icon_tr", "a,b,c"),
    ],
)
def test_other_suffixes_are_ordinary_fields(tmp_path, headers, cells):
    got = read(tmp_path, "c.csv", f"name,{headers}\nOwl,{cells}\n")
    assert (list(got.fields[0]), got.problems) == (["name", *headers.split(",")], [])


@pytest.mark.parametrize("headers", ["art,text:de,b", "text,text_de,text:de"])
def test_a_translation_that_cannot_be_used_is_a_warning(tmp_path, headers):
    got = read(tmp_path, "c.csv", f"name,{headers}\nOwl,a,b,c\n")
    assert ("text:de" in got.fields[0], got.found) == (True, [("warning", "translated-columns", 1)])


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("defintion", "definition"),
        ("cuont", "count"),
        ("tag", "tags"),
        ("counter", ""),
        ("definition2", ""),
        ("refinition", ""),
        ("definite", ""),
    ],
)
def test_a_misspelt_key_gets_did_you_mean(tmp_path, key, meant):
    got = read(
        tmp_path, "c.yaml", f"- {{name: A, definition: a}}\n- {{name: B, definition: b}}\n- {{name: C, {key}: 2}}"
    )
    assert got.found == [("warning", "unknown-key", 3)] * bool(meant)
    assert all(f"did you mean '{meant}'" in problem.message for problem in got.problems)


def test_a_repeated_name_is_a_repeated_id(tmp_path):
    got = read(tmp_path, "c.csv", "name,cost\nOwl,1\nBat,1\nOwl,2\n")
    assert ([card.id for card in got.cards], got.found) == (["owl", "bat", "owl-2"], [("warning", "repeated-id", 4)])
