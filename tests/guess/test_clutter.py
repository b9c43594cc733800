"""What a file holds for its designer or another tool, and a player doesn't need."""

import json

import pytest
from PIL import Image

from games import picture, write
from guess.test_images import image
from guess.test_mending import NAMES, table
from guess.test_shapes import printed

RULES = "Call the {name} home at once."
PLAIN = "Owl Call the Owl home at once. WIT 1 SPEED 2 REACH 3"


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Net worth", "{n}.25"),
        ("Show count", "1"),
        ("Style of figure", "plain"),
        ("Short text", "Call {name}"),
        ("v", "2"),
        ("Introduced", "0.{n}.0"),
        ("Original name", "Old {name} of the Hills"),
        ("Wit icon", "wit.png"),
    ],
)
def test_a_column_for_the_designer_is_left_off(build, tmp_path, header, cell):
    write(tmp_path, {"wit.png": image("red", (300, 300))})
    cards = table(f"name,text,wit,speed,reach,{header}", f"{{name}},{RULES},{{n}},2,3,{cell}")
    assert printed(build, tmp_path, cards, ["left-off"], id="owl") == PLAIN


def test_a_second_count_is_left_off(build, tmp_path):
    cards = table("name,qty,real_quantity,text", f"{{name}},1,{{n}},{RULES}")
    assert printed(build, tmp_path, cards, ["left-off"], id="owl") == "Owl Call the Owl home at once."


def test_the_parts_that_a_name_was_made_of_are_left_off(build, tmp_path):
    rows = "".join(f"{name} {sign},{name},{sign},1,2,3\n" for name in NAMES for sign in "+×")
    words = printed(build, tmp_path, "name,beast,mark,wit,speed,reach\n" + rows, ["left-off", "repeated-id"])
    assert words == "Owl + Wit 1 Speed 2 Reach 3"


def test_a_colour_that_goes_with_a_kind_is_not_named(build, tmp_path):
    rows = "".join(f"{name},{('Dusk,Navy', 'Dawn,Gold')[n % 2]}\n" for n, name in enumerate(NAMES))
    assert printed(build, tmp_path, "name,type,colour\n" + rows, id="owl") == "Owl Dusk"


def test_a_language_at_the_end_of_a_header_with_no_space(build, tmp_path):
    cards = table("RoleNameDE,RoleNameEN,wit,speed", "Alte {name},Old {name},1,2")
    assert "Alte" not in printed(build, tmp_path, cards, ["left-off"])


def test_an_effect_s_target_is_not_told_twice(build, tmp_path):
    effect = {"type": "Peck", "target": "Moth", "magnitude": 2, "cost": 2, "description": "Take 2 from a Moth."}
    assert printed(build, tmp_path, [{"name": "Owl", "effects": [effect]}]) == "Owl Peck (cost 2): Take 2 from a Moth."


def test_a_value_that_is_its_own_header_prints_once(build, tmp_path):
    assert printed(build, tmp_path, "name,swift,wit\nOwl,Swift,1\nBat,,2\n", id="owl").count("wift") == 1


@pytest.mark.parametrize(
    ("written", "lines"),
    [
        ('"Thanks to you,, I won."', ["Thanks to you, I won."]),
        (r"Say \'hoot\' for \$5.", ["Say 'hoot' for $5."]),
        (r"Pay \gain{3}{\moth} to \owl\ now and \rest.", ["Pay gain 3 moth to owl now and rest."]),
        (r"Say \small{}\glqq{}hoot\grqq{}.", ["Say „hoot“."]),
        ("Fly to~it or by~it.", ["Fly to\u00a0it or by\u00a0it."]),
        ("Pay <1G> <1G> <1G> <END_COST>", ["Pay 1G 1G 1G :"]),
        ("Hoot twice||Then rest", ["Hoot twice", "Then rest"]),
    ],
)
def test_more_marks_of_other_tools(build, tmp_path, written, lines):
    write(tmp_path, {"d.csv": f"name,text\nOwl,{written}\n"})
    words = build("d.csv").manifest["decks"]["d"][0]["words"]["front"]
    assert list(filter(None, words.split("\n"))) == ["Owl", *lines]


def test_lines_that_were_broken_for_another_card_are_joined(build, tmp_path):
    text = "Every card that is drawn\nover the limit goes to\nOld Owl, who then\nhides it.\nRest."
    write(tmp_path, {"d.csv": f'name,text\nOwl,"{text}"\n'})
    words = build("d.csv").manifest["decks"]["d"][0]["words"]["front"]
    assert words == "Owl\nEvery card that is drawn over the limit goes to Old Owl, who then hides it.\nRest."


def test_a_token_that_is_replaced_is_no_unknown_symbol(build, tmp_path):
    assert printed(build, tmp_path, "name,text\nOwl,Pay {R} for one {MOTH}.\n").endswith("for one MOTH.")


def test_a_token_that_names_no_icon_prints_as_its_word(build, tmp_path):
    cards = "name,text\nOwl,Gain 1 :wing_beat: at 10:30.\nBat,Lose 2 :wing_beat:.\n"
    assert printed(build, tmp_path, cards, id="owl") == "Owl Gain 1 wing beat at 10:30."


def test_nothing_is_said_twice(build, tmp_path):
    cards = "name,type,deck,text,Night text\nOwl,beast,Beasts,Owl,Hoot at them till dawn.\nBat,tool,Tools,Flap.,\n"
    assert printed(build, tmp_path, cards, id="owl") == "Owl beast Night: Hoot at them till dawn."


def test_a_sign_that_no_font_has_prints_as_its_like(build, problems, tmp_path):
    assert printed(build, tmp_path, "name,text\nOwl,Rest \U0001f782 \U0001d41flee.\n") == "Owl Rest ▶ flee."
    write(tmp_path, {"d.csv": "name,text\nOwl,Rest \U0001f782 or ▶ flee.\n"})
    assert [problem["code"] for problem in problems("d.csv")] == ["glyph"]


def test_a_resource_is_no_switch_for_a_product(build, tmp_path):
    cards = table("name,text,wit,speed,Productivity", "{name},Hoot.,1,2,x").replace("2,x", "2,", 3)
    assert "Productivity" in printed(build, tmp_path, cards, id="gnu")


def test_each_paragraph_of_a_mapping_has_its_own_line(build, tmp_path):
    rules = {"effect": "Call one Owl home. ", "backlash": "The Owl wakes all the players who are on this floor."}
    words = printed(build, tmp_path, [{"name": "Owl", "description": rules, "tier": "Tier 2"}])
    assert words == f"Owl Call one Owl home. Backlash: {rules['backlash']} Tier 2"


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("When Drawn", ["Discard 1 card from your hand.", "Draw 2 cards from the pile."]),
        ("Active", ["Discard 1 card from your hand.", "Draw 2 cards from the pile."]),
        ("Status", ["Poison", "Stun"]),
        ("Fighting Style", ["Crane", "Tiger"]),
        ("Balance", ["3", "1", "2"]),
    ],
)
def test_a_word_of_the_trade_that_is_a_game_s_own(build, tmp_path, header, cells):
    rows = "".join(f"{name},Call it home at once.,1,2,{cells[n % len(cells)]}\n" for n, name in enumerate(NAMES))
    assert cells[0] in printed(build, tmp_path, f"name,text,wit,speed,{header}\n{rows}", id="owl")


def test_a_status_that_tells_of_the_work_is_left_off(build, tmp_path):
    rows = "".join(f"{name},Call it home at once.,{('Done', 'Draft')[n % 2]}\n" for n, name in enumerate(NAMES))
    assert printed(build, tmp_path, f"name,text,status\n{rows}", ["left-off"]) == "Owl Call it home at once."


def test_flavour_text_loses_the_ornaments_that_no_font_has(build, problems, tmp_path):
    cards = "name,text,flavour\nOwl,Hoot twice.,It sings \U0001d120 all night.\n"
    assert printed(build, tmp_path, cards, ["lost-text"]) == "Owl Hoot twice. It sings all night."
    write(tmp_path, {"d.csv": cards.replace("twice", "\U0001d120")})
    assert {problem["code"] for problem in problems("d.csv")} == {"glyph"}


def test_a_text_that_cites_another_line_s_name(build, tmp_path):
    cards = "name,text\nOwl,Beats the {{ name #3 }}.\nBat,Flap.\n"
    assert printed(build, tmp_path, cards, id="owl") == "Owl Beats the Bat."


def test_a_program_s_name_for_each_card_is_left_off(build, tmp_path):
    rows = "".join(f"{age} {name},Hoot.,{name.lower()}_{age.lower()}\n" for name in NAMES for age in ("Old", "Shy"))
    assert printed(build, tmp_path, "title,text,nickname\n" + rows, ["left-off"]) == "Old Owl Hoot."


def test_a_program_s_columns_go_together(build, tmp_path):
    cards = table("name,effect,zone auto,when auto,who auto,how auto", "{name},Draw {n} cards now.,sky,on_play,a_b,c_d")
    assert printed(build, tmp_path, cards, ["left-off"]) == "Owl Draw 1 cards now."


def test_a_size_class_of_css_does_not_print(build, tmp_path):
    rows = "".join(f"{name},Draw a card.,{('-small', '-xxsmall')[at % 2]}\n" for at, name in enumerate(NAMES))
    write(tmp_path, {"d.csv": f"name,text,size\n{rows}"})
    assert "small" not in build("d.csv", expected=["left-off"]).cards.text()


def test_text_that_an_earlier_program_misread_prints_as_it_was_meant(build, tmp_path):
    write(tmp_path, {"d.csv": "name,text\nOwl,â€¢ Donâ€™t visit the cafÃ©.\nBat,Draw a card.\n"})
    assert build("d.csv", expected=["encoding"]).words() == "Owl • Don’t visit the café."


def test_numbered_columns_of_icons_print_as_one_row_of_icons(build, tmp_path):
    rows = "".join(f"{name},Draw a card.,claw,wing,claw\n" for name in NAMES)
    write(tmp_path, {"d.csv": f"name,text,icon1,icon2,icon3\n{rows}", "claw.png": picture(), "wing.png": picture()})
    kit = build("d.csv")
    assert kit.words() == f"{NAMES[0]} Draw a card."
    assert len(list(kit.cards.document[0].get_objects([3]))) >= 3 * min(9, len(NAMES))


def test_headers_that_only_say_where_a_text_stands_do_not_print(build, tmp_path):
    rows = "".join(
        f"{name},hazard-sign,PLAY NOW,Draw a card from the deck.,Then give one card away.\n" for name in NAMES
    )
    write(
        tmp_path,
        {"d.csv": f"Title,Type,TypeText,RuleTop,RuleBottom\n{rows}Hare,think,LATER,Draw two cards from the deck.,\n"},
    )
    assert build("d.csv").words() == f"{NAMES[0]} PLAY NOW Draw a card from the deck. Then give one card away."


def test_numbered_columns_within_an_ability_print_with_it(build, tmp_path):
    header = "Name," + ",".join(f"Skill{n},Power{n},Skill{n}Description" for n in (1, 2))
    rows = "".join(
        f"{name},Peck,{at},Hit one of your foes.,Rest,2,Heal one of your friends.\n" for at, name in enumerate(NAMES, 7)
    )
    write(tmp_path, {"d.csv": f"{header}\n{rows}"})
    assert "Peck (power 7): Hit one of your foes. Rest (power 2): Heal" in build("d.csv").words()


def test_an_entity_that_lacks_its_semicolon_prints_as_its_sign(build, tmp_path):
    write(
        tmp_path,
        {"d.csv": "name,text\nOwl,Buy a Lamp&trade or a Net&trade; from R&D.\nBat,Pay Moths&reg and Nets&reg.\n"},
    )
    assert build("d.csv").words() == "Owl Buy a Lamp™ or a Net™ from R&D."


def test_a_date_in_words_goes_on_the_back(build, tmp_path):
    rows = "".join(f"{name},c. {1400 + 37 * at}\n" for at, name in enumerate(NAMES))
    write(tmp_path, {"d.csv": f"title,dateLabel\n{rows}"})
    kit = build("d.csv")
    assert "1400" in kit.words(side="back")
    assert "1400" not in kit.words()


def test_faces_of_a_die_that_agree_all_print(build, tmp_path):
    rows = "".join(
        f"Beast {at},Deal {at} damage to a foe.,Deal {at} damage to a foe.,Flee from the fight now.\n"
        for at in range(14)
    )
    write(tmp_path, {"d.csv": f"Name,Roll_1,Roll_2,Roll_3\n{rows}"})
    assert "Roll 2: Deal 0 damage" in build("d.csv").words()


def test_a_song_with_no_link_takes_its_video_or_is_warned_of(problems, run, tmp_path):
    rows = [f"Song {at},{1960 + 3 * at},spotify:track:a{at},abcdefghij{at}" for at in range(8)]
    write(tmp_path, {"d.csv": "\n".join(["title,year,uri,youtubeId", *rows, "Hum,1999,,abcdefghijk", "Tap,1998,,"])})
    [problem] = problems("d.csv")
    assert (problem["line"], "no link for 1 card" in problem["message"]) == (11, True)
    assert "qr: uri, youtubeId" in run("build", "d.csv").output


def test_a_card_of_two_colours_shows_both(build, tmp_path):
    cards = [
        {"name": name, "colors": ["red", "blue"], "text": "Charge rent.", "rent": [[1, 2], [2, 5]]} for name in NAMES
    ]
    cards[1]["colors"] = ["green", "yellow"]
    write(tmp_path, {"d.json": json.dumps(cards)})
    kit = build("d.json")
    assert "1 → 2 2 → 5" in kit.words()
    colours = {colour for _, colour in kit.face().getcolors(99999)}
    assert {(0xB3, 0x30, 0x2B), (0x2A, 0x62, 0xA8)} <= colours


def test_slides_and_documents_are_sent_by_way_of_pdf(problems, tmp_path):
    write(tmp_path, {"cards.pptx": b"PK\x03\x04"})
    assert "as a PDF" in problems("cards.pptx")[0]["hint"]


def test_short_kinds_that_differ_by_an_s_both_print(build, tmp_path):
    write(tmp_path, {"d.csv": table("name,type,family,text", "{name},A,AS,Draw a card.") + "Hare,B,FW,Rest.\n"})
    assert "A · AS" in build("d.csv").words()


def test_a_long_line_to_write_on_is_cut_to_fit(build, tmp_path):
    write(tmp_path, {"d.csv": f"name,text\nOwl,Notes: {'_' * 90}\nBat,Draw a card.\n"})
    assert build("d.csv").words() == f"Owl Notes: {'_' * 24}"


def test_cards_called_credits_print_or_are_told_of(build, tmp_path):
    cards = [{"name": f"Beast {at}", "text": "Draw a card."} for at in range(9)]
    write(tmp_path, {"d.json": json.dumps({"credits": {"card": cards}, "actions": {"card": cards[:4]}})})
    assert len(build("d.json").placed()) == 13
    write(tmp_path, {"d.json": json.dumps({"credits": cards, "actions": cards[:4]})})
    assert len(build("d.json", expected=["left-off"]).placed()) == 4


def test_each_action_keeps_its_own_price(build, tmp_path):
    header = "Name," + ",".join(f"Pay{n},Pay{n}Resource,Action{n}" for n in (1, 2))
    write(
        tmp_path, {"d.csv": table(header, "{name},1,wood,Draw one card from the deck.,2,ore,Take a card from a rival.")}
    )
    assert "from the deck. (pay: 1 wood) Take a card from a rival. (pay: 2 ore)" in build("d.csv").words()


def test_a_diagram_is_never_cropped(build, tmp_path):
    grid = Image.new("RGB", (900, 900), "white")
    for x, y, colour in ((0, 0, "red"), (600, 0, "black"), (0, 600, "black"), (600, 600, "blue")):
        grid.paste(colour, (x, y, x + 300, y + (60 if colour == "red" else 300)))
    grid.save(tmp_path / "grid.png")
    write(tmp_path, {"d.csv": table("name,image,text", "{name},grid.png,Attack each marked square and then move one.")})
    assert (255, 0, 0) in {colour for _, colour in build("d.csv").face().getcolors(99999)}


def test_padded_numbers_before_a_list_do_not_print(build, tmp_path):
    lines = [f"{at:03} A hungry beast number {name}." for at, name in enumerate([*NAMES, "tl;dr", "Hare", "Fox"], 1)]
    write(tmp_path, {"d.txt": "\n".join(lines)})
    text = build("d.txt").cards.text()
    assert "tl;dr" in text
    assert "002" not in text


def test_what_a_card_is_worth_to_its_designer_does_not_print(build, tmp_path):
    header = "NameOfItem,Ability,Ability Power,Calculated Value"
    write(tmp_path, {"d.csv": table(header, "{name},[Action]Draw one card from the deck.,{n},{n}.5")})
    assert build("d.csv", expected=["left-off"]).words() == "Owl Action Draw one card from the deck."


def test_an_abilitys_details_are_translated(build, run, tmp_path):
    header = "Name," + ",".join(f"Pay{n},Pay{n}Resource,Action{n}" for n in (1, 2))
    write(
        tmp_path, {"d.csv": table(header, "{name},1,wood,Draw one card from the deck.,2,ore,Take a card from a rival.")}
    )
    run("new", "g", "--from", "d.csv")
    run("translate", "g", "de")
    po = tmp_path / "g/locales/de.po"
    for source, german in (("Pay1", "Zahle1"), ("wood", "Holz")):
        po.write_text(po.read_text().replace(f'"{source}"\nmsgstr ""', f'"{source}"\nmsgstr "{german}"'))
    assert "(zahle: 1 Holz)" in build("g", "--lang", "de", expected=["untranslated"]).words()
