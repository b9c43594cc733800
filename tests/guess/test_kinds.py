"""Columns whose meaning lies in their cells, or in their neighbours."""

import zxingcpp

from games import picture, write
from guess.test_mending import NAMES, table
from guess.test_shapes import printed
from sources.books import xlsx


def test_counts_under_their_total(build, tmp_path):
    write(tmp_path, {"d.csv": "name,text,9\nOwl,Hoot.,3\nBat,Flap.,1\nImp,Grin.,3\nEel,Slip.,2\n"})
    assert len(build("d.csv", expected=["count"]).placed()) == 9


def test_a_song_is_a_qr_code_with_its_answer_on_the_back(build, tmp_path):
    write(tmp_path, {"d.csv": table("title,artist,year,url", "{name},The {name}s,19{n}0,https://youtu.be/{name}")})
    kit = build("d.csv")
    assert [code.text for code in zxingcpp.read_barcodes(kit.face(id="owl", per_mm=8))] == ["https://youtu.be/Owl"]
    assert not kit.words(id="owl")
    assert kit.words(id="owl", side="back") == "1910 Title: Owl Artist: The Owls"


def test_each_card_s_share_of_the_deck_is_left_off(build, tmp_path):
    cards = "name,count,chance\nOwl,1,10%\nBat,2,20%\nImp,3,30%\nEel,4,40%\n"
    assert printed(build, tmp_path, cards, ["left-off"], id="owl") == "Owl"
    assert printed(build, tmp_path, cards.replace("40%", "90%"), id="owl") == "Owl CHANCE 10%"


def test_a_name_is_never_filled_down(build, tmp_path):
    rows = "".join(f"{name if n % 6 == 0 else ''},Call the {name} home at once.,{n}\n" for n, name in enumerate(NAMES))
    write(tmp_path, {"d.csv": "name,text,cost\n" + rows})
    assert build("d.csv").cards.text().count("Owl") == 2


def test_paragraphs_keep_their_order_and_a_question_does_not_take_the_name_s_place(build, tmp_path):
    row = "{name},Since the {name} is so very wise:,What would the {name} do in your place on a dark night?"
    words = printed(build, tmp_path, table("LensName,Reason,Ask", row), id="owl")
    assert (
        words == "Owl Reason: Since the Owl is so very wise: Ask: What would the Owl do in your place on a dark night?"
    )


def test_a_group_s_short_values_hold_for_its_cards(build, tmp_path):
    groups = [
        {"name": name, "home": home, "cards": [{"name": f"Young {name}"}]}
        for name, home in (("Air", "Nest"), ("Bog", "Reeds"))
    ]
    assert "Reeds" in printed(build, tmp_path, {"clans": groups}, id="young-bog")


def test_a_sheet_of_sums_about_any_earlier_deck_is_no_deck(build, tmp_path):
    beasts, tools = ([["name", "wit"], *([name + end, 1] for name in NAMES)] for end in ("", " net"))
    write(tmp_path, {"d.xlsx": xlsx({"Beasts": beasts, "Tools": tools, "More": tools})})
    assert len(build("d.xlsx", expected=["sheet"]).placed()) == 24


def test_an_image_that_was_set_aside_is_no_rival(build, tmp_path):
    art = {"art/hide seek.png": picture(size=(900, 600)), "art/bak/hide seek.png": picture(size=(90, 60))}
    write(tmp_path, {"d.csv": "name,text\nHide/Seek,Draw a card.\n", **art})
    assert b"/Width 900" in (build("d.csv").folder / "cards.pdf").read_bytes()


def test_two_letters_that_could_be_a_language_are_a_stat_if_they_hold_dice(build, tmp_path):
    assert printed(build, tmp_path, table("name,pt", "{name},{n}d4"), id="bat") == "Bat PT 2d4"
