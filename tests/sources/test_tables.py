import pytest

from sources.books import read

CLEAN = "name,count,text\nLamp,2,Draws moths\nNet,1,Catches one\n"
FIELDS = [{"name": "Lamp", "text": "Draws moths"}, {"name": "Net", "text": "Catches one"}]
SAME = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "stated separator": "sep=~\n" + CLEAN.replace(",", "~"),
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "doubled returns": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "end of file mark": CLEAN + "\x1a",
    "spaces": CLEAN.replace(",", " , "),
    "quotes": '"name","count","text"\n"Lamp", "2" ,"Draws moths"\n"Net","1","Catches one"',
    "capitals": CLEAN.replace("name,count,text", "NAME,Qty, Text "),
    "empty rows": CLEAN.replace("\n", "\n,,\n \n"),
    "empty columns": ",name,,count,text,\n,Lamp,,2,Draws moths,\n,Net,,1,Catches one,\n",
    "separator after each card": "name,count,text\nLamp,2,Draws moths,\nNet,1,Catches one,\n",
    "code fence": f"```csv\n{CLEAN}```\n",
    "markdown": "| name | count | text |\n|--|--:|--|\n| Lamp | 2 | Draws moths |\n| Net | 1 | Catches one |",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    got = read(tmp_path, "cards.csv", text)
    assert (got.fields, [card.count for card in got.cards], got.problems) == (FIELDS, [2, 1], [])


@pytest.mark.parametrize(
    "above",
    [
        "Night deck\n",
        "Night deck,,\n,,\n",
        "Night deck; second draft, with notes\n",
        "Title,Night\nAuthor,Ada\nVersion,3\nDate,2024-05-01\nPlayers,4\nTime,20\n\n",
        "Card,,Rules\n",
        "Cards\n",
    ],
)
def test_rows_above_the_header_are_left_out_with_a_note(tmp_path, above):
    got = read(tmp_path, "cards.csv", above + CLEAN)
    assert (got.fields, got.found) == (FIELDS, [("note", "skipped-row", 1)])
    assert got.cards[0].where.line == above.count("\n") + 2


def test_details_as_wide_as_the_table_are_not_its_header(tmp_path):
    assert read(tmp_path, "c.csv", "Title,Night\nAuthor,Ada\n\nname,text\nOwl,Hoots\n").column("name") == ["Owl"]


def test_cards_that_are_named_like_headers_stay_cards(tmp_path):
    assert read(tmp_path, "c.csv", "word\nname\ntitle\n").column("word") == ["name", "title"]
    assert read(tmp_path, "c.csv", "name,text\nOwl,Hoots\n\nTitle,Type\n").column("name") == ["Owl", "Title"]


def test_a_row_knows_its_line_after_a_cell_with_line_breaks(tmp_path):
    got = read(tmp_path, "c.csv", 'name,text\r\nOwl,"Say ""who"";\r\nthen, fly"\r\n\r\nBat,Hangs\r\n')
    assert got.column("text") == ['Say "who";\nthen, fly', "Hangs"]
    assert [card.where.line for card in got.cards] == [2, 5]


@pytest.mark.parametrize(
    ("typed", "text"),
    [('"Run!" she said', '"Run!" she said'), ('a 6" nail', 'a 6" nail'), (r'"a \"b\", c"', 'a "b", c'), ("=A1", "=A1")],
)
def test_quotes_that_are_text_are_kept(tmp_path, typed, text):
    assert read(tmp_path, "c.csv", f"name,text\nOwl,{typed}\nBat,x\n").column("text") == [text, "x"]


@pytest.mark.parametrize("later", ["Bat,Hangs", 'Bat,"Hangs"'])
def test_an_unclosed_quote_is_an_error_at_its_row(tmp_path, later):
    assert read(tmp_path, "c.csv", f'name,text\nOwl,"Hoots\n{later}\n').found == [("error", "syntax", 2)]


def test_a_quote_that_is_closed_rows_later_is_a_warning(tmp_path):
    got = read(tmp_path, "c.csv", 'name,text\nOwl,"Hoots\nBat,Hangs\nNail,6"\n')
    assert got.found == [("warning", "syntax", 2)]


def test_commas_in_text_do_not_outvote_the_separator(tmp_path):
    assert read(tmp_path, "c.csv", "name;text\nOwl;a,b,c\nBat;1,5 or 2,5\n").column("text") == ["a,b,c", "1,5 or 2,5"]


@pytest.mark.parametrize("header", ["Text", "Dares"])
def test_one_column_keeps_its_commas(tmp_path, header):
    lines = ["Hop, then sit", "Sing, badly", "Wink, twice"]
    assert read(tmp_path, "c.txt", "\n".join([header, *lines])).column(header.lower()) == lines


def test_extra_cells_are_never_lost_in_silence(tmp_path):
    got = read(tmp_path, "c.csv", "name,text\nOwl,Draw, then rest\nBat\n")
    assert got.found == [("error", "ragged-row", 2)]
    assert "then rest" in got.said
    shifted = read(tmp_path, "c.csv", "name,text,art\nOwl,Draw, then rest,\nBat,a,\nCat,b,\n")
    assert shifted.found == [("warning", "ragged-row", 2)]


def test_a_short_row_has_blank_fields(tmp_path):
    assert read(tmp_path, "c.csv", "name,text\nBat\n").fields == [{"name": "Bat", "text": ""}]


def test_a_column_with_no_header_is_kept(tmp_path):
    got = read(tmp_path, "c.csv", "name,,text\nOwl,rare,Hoots\n")
    assert (got.column("column b"), got.found) == (["rare"], [("warning", "no-header", 2)])


def test_headers_that_collide_both_survive(tmp_path):
    got = read(tmp_path, "c.csv", 'Name,Rules  Text,"rules\ntext",rules text_2\nOwl,a,b,c\n')
    assert got.fields == [{"name": "Owl", "rules text": "a", "rules text_3": "b", "rules text_2": "c"}]
    assert got.found == [("warning", "repeated-header", 1)]


@pytest.mark.parametrize(
    "text",
    ["Owl;3;4\nBat;1;2\n", "Owl,It hunts at night.\nBat,Hangs\n", "Owl,bird\nJay,bird\n", "Night\nOwl,3\nBat,1\n"],
)
def test_a_decks_table_with_no_header_is_refused_with_the_way_out(tmp_path, text):
    (tmp_path / "c.csv").write_text(text)
    got = read(tmp_path, "game.yaml", "decks: {d: c.csv}")
    assert got.found == [("error", "no-header", 1)]
    assert "add a first row" in got.said


@pytest.mark.parametrize("text", ["owl\nbat\n", "Sword,Attack\nShield,Guard\n"])
def test_a_header_that_might_be_a_card_is_a_warning(tmp_path, text):
    assert read(tmp_path, "c.csv", text).found == [("warning", "no-header", 1)]


def test_words_above_numbers_are_a_header_in_any_language(tmp_path):
    got = read(tmp_path, "c.csv", "Eläin;Voima\nPöllö;3\n")
    assert (got.fields, got.problems) == ([{"eläin": "Pöllö", "voima": "3"}], [])


@pytest.mark.parametrize("total", ["Total,3,", ",3,"])
def test_a_row_of_totals_is_not_a_card(tmp_path, total):
    got = read(tmp_path, "c.csv", CLEAN + total)
    assert (got.fields, got.found) == (FIELDS, [("warning", "total-row", 4)])


def test_a_repeated_header_is_not_a_card(tmp_path):
    got = read(tmp_path, "c.csv", CLEAN * 2)
    assert (got.fields, got.found) == (
        FIELDS * 2,
        [("note", "skipped-row", 4), *(("warning", "repeated-id", n) for n in (5, 6))],
    )


def test_an_exported_formula_error_is_a_warning(tmp_path):
    assert read(tmp_path, "c.csv", "name,cost\nOwl,#DIV/0!\n").found == [("warning", "formula", 2)]


def test_accents_are_joined_to_their_letters(tmp_path):
    assert read(tmp_path, "c.csv", "name\nCafe\u0301\n").column("name") == ["Caf\u00e9"]


@pytest.mark.parametrize(("text", "severity"), [("", "error"), ("\n,,\n", "error"), ("name,text\n", "warning")])
def test_a_file_with_no_cards_says_so(tmp_path, text, severity):
    assert read(tmp_path, "c.csv", text).found == [(severity, "empty", 0)]


@pytest.mark.parametrize("cards", [1, 9])
def test_a_second_table_is_a_deck_in_a_lone_file_and_refused_in_a_game(tmp_path, cards):
    first = "name,text,\n" + "".join(f"Owl {n},Hoots,\n" for n in range(cards))
    got = read(tmp_path, "c.csv", first + ",,\nname,cost,text\nZap,1,Burns\n")
    assert not got.found
    assert got.fields[-1] == {"name": "Zap", "cost": "1", "text": "Burns"}
    got = read(tmp_path, "game.yaml", "title: Moths\ndecks: {all: {cards: c.csv}}\n", template=None)
    assert got.found == [("error", "second-table", cards + 3)]


def test_headings_among_the_cards_and_a_column_that_may_be_counts_get_notes(tmp_path):
    got = read(tmp_path, "c.csv", "name,#,text\nBEASTS,,\nBear,2,Roar\nFox,2,Run\n,,\nSpells,,\nZap,1,Burn\n")
    assert sorted(got.found) == [("note", "count", 1), ("note", "heading-row", 2), ("note", "heading-row", 6)]


@pytest.mark.parametrize("text", ["Name,Type,Trigger\nA,b,c\nRename,Name,Type\nD,e,f\n", "suit,rank\nCups,1\nCups,2\n"])
def test_cards_may_look_like_headers_or_share_a_first_column(tmp_path, text):
    assert read(tmp_path, "c.csv", text).found == []


def test_a_header_word_between_commas_does_not_make_a_tsv_a_csv(tmp_path):
    text = "Deed\tPrice\tGain\nBeg\t1\tFood\nRule\t2\tFair, prompt, firm\nFarm\t3\tFood\nMob\t4\tArms\nLoan\t5\tGold\n"
    got = read(tmp_path, "c.tsv", text.encode())
    assert [card["deed"] for card in got.fields] == ["Beg", "Rule", "Farm", "Mob", "Loan"]
