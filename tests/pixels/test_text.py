"""Text, against HarfBuzz's own glyphs and positions."""

from importlib.resources import files

import pytest

from pixels.drawn import FIRA, box, shaped, svg_file, width_of, words
from pixels.gallery import Gallery, at, rect
from prints import POINT

VOLLKORN = files("fontpkg_vollkorn") / "files/Vollkorn[wght].ttf"
LILITA = files("fontpkg_lilita_one") / "files/LilitaOne-Regular.ttf"
# Each word has marks that HarfBuzz moves off the pen.
MARKED = {
    "Arabic": ("بِسْمِ", files("pylopdf_fonts_ar") / "NotoSansArabic-Variable.ttf"),
    "Hindi": ("कुंठित्टूँ", files("pylopdf_fonts_hi") / "NotoSansDevanagari-Variable.ttf"),
    "Thai": ("ปี่ญู่ฎุน้ำ", files("pylopdf_fonts_th") / "NotoSansThai-Variable.ttf"),
    "Hebrew": ("שָׁלוֹם", files("pylopdf_fonts_he") / "NotoSansHebrew-Variable.ttf"),
}
FILES = {
    "art/slab.svg": svg_file(box(0, 0, 2, 1, "currentColor"), "0 0 2 1"),
    "fonts/mine.ttf": LILITA.read_bytes(),
}
FIELDS = {"name": "Oak", "marked": "**Oak**"}


def fira(style):
    return files("fontpkg_fira_sans") / f"files/FiraSans-{style}.ttf"


def text(content, **properties):
    return [{"text": content, "size": "5mm", **at(5, 5, 30, 20), **properties}]


def largest(width_in_em, room, size=20):
    """Text shrinks from `size` pt in steps of a quarter point. Gives mm."""
    return next(step * POINT / 4 for step in range(size * 4, 0, -1) if width_in_em * step * POINT / 4 <= room)


CASES = {
    "text is kerned, and 10 pt": ([{"text": "AVATAR Tofi 19", "inset": 5}], words("AVATAR Tofi 19", 5, 5, 10 * POINT)),
    "size": (text("{{ name }}", size=24), words("Oak", 5, 5, 24 * POINT)),
    "colour": (text("Oak", colour="red"), words("Oak", 5, 5, fill="red")),
    "a see-through colour": (text("Oak", colour="#00000099", size="9mm"), words("Oak", 5, 5, 9, fill="#666666")),
    "faded text": (text("Oak", colour="black", opacity=0.6, size="9mm"), words("Oak", 5, 5, 9, fill="#666666")),
    "a font by its name": (text("Oak", font="Lilita One"), words("Oak", 5, 5, font=LILITA)),
    "a font by its file": (text("Elm", font="mine.ttf"), words("Elm", 5, 5, font=LILITA)),
    "the heading font": (text("Oak 19", font="heading"), words("Oak 19", 5, 5, font=VOLLKORN)),
    "bold": (text("Oak", weight="bold"), words("Oak", 5, 5, font=fira("Bold"))),
    "a light weight": (text("Oak", weight=300, size="9mm"), words("Oak", 5, 5, 9, font=fira("Light"))),
    "a variable font's weight": (
        text("Oak", font="Vollkorn", weight=850, size="9mm"),
        words("Oak", 5, 5, 9, font=VOLLKORN, weight=850),
    ),
    "italic": (text("Oak", italic=True), words("Oak", 5, 5, font=fira("Italic"))),
    "markup": (
        text("{{ marked }} *elm*"),
        words("Oak", 5, 5, font=fira("Bold"))
        + words("elm", 5 + width_of("Oak", 5, fira("Bold")) + width_of(" ", 5), 5, font=fira("Italic")),
    ),
    "upper case": (text("Maße", case="upper"), words("MASSE", 5, 5)),
    "lower case": (text("OAK", case="lower"), words("oak", 5, 5)),
    "spacing": (text("Hum", spacing=0.3), words("Hum", 5, 5, spacing=0.3)),
    "spacing parts a ligature": (
        text("fi", spacing=0.5),
        words("f", 5, 5) + words("i", 7.5 + width_of("f", 5), 5),
    ),
    "a blank line is half a line": (text("Oak\n\nElm"), words("Oak", 5, 5) + words("Elm", 5, 15.25)),
    "text wraps": (text("Hornbeam holly"), words("Hornbeam", 5, 5) + words("holly", 5, 11)),
    "leading": (
        text("Hornbeam holly", leading=1.8),
        words("Hornbeam", 5, 5, leading=1.8) + words("holly", 5, 14, leading=1.8),
    ),
    "paragraphs stand a quarter em apart": (text("Oak\nElm"), words("Oak", 5, 5) + words("Elm", 5, 12.25)),
    **{
        f"align {align}": (
            text("Hornbeam holly", align=align),
            words("Hornbeam", x, 5, anchor=anchor) + words("holly", x, 11, anchor=anchor),
        )
        for align, x, anchor in [
            ("start", 5, 0),
            ("left", 5, 0),
            ("center", 20, 0.5),
            ("centre", 20, 0.5),
            ("end", 35, 1),
            ("right", 35, 1),
        ]
    },
    "centred lines are made even": (
        text("elm elm elm elm", align="center"),
        words("elm elm", 20, 5, anchor=0.5) + words("elm elm", 20, 11, anchor=0.5),
    ),
    **{
        f"valign {valign}": (text("Oak", valign=valign), words("Oak", 5, top))
        for valign, top in [("top", 5), ("middle", 12), ("center", 12), ("centre", 12), ("bottom", 19)]
    },
    "lines": (text("Holly holm", size=20, lines=1), words("Holly holm", 5, 5, largest(width_of("Holly holm", 1), 30))),
    "min_size": (text("Oak", size=20, min_size=8, height=4), words("Oak", 5, 5, largest(1.2, 4))),
    "a word too long at min_size is hyphenated": (
        text("Woodpecker", min_size="5mm", width=20),
        words("Wood-", 5, 5) + words("pecker", 5, 11),
    ),
    "text in a full stack shrinks together": (
        [{"stack": [{"text": "Oak", "size": "10mm"}, {"text": "Elm", "size": "5mm"}], **at(5, 5, 30, 14.5)}],
        words("Oak", 5, 5, 8) + words("Elm", 5, 14.6, 4),
    ),
    "children inherit, and may differ": (
        [
            {
                "stack": ["Oak", {"text": "Elm", "case": "none", "colour": "blue"}],
                "inset": 5,
                "size": "5mm",
                "colour": "red",
                "case": "upper",
            }
        ],
        words("OAK", 5, 5, fill="red") + words("Elm", 5, 11, fill="blue"),
    ),
    "the default style": (
        {"styles": {"default": {"size": "7mm", "colour": "red"}}, "elements": [{"text": "Oak", "inset": 5}]},
        words("Oak", 5, 5, 7, fill="red"),
    ),
    "text in a row takes the width it needs": (
        [{"row": [{"text": "Oak", "size": "5mm"}, rect(height=6)], **at(5, 5, 30, 6)}],
        words("Oak", 5, 5) + box(5 + width_of("Oak", 5), 5, 30 - width_of("Oak", 5), 6),
    ),
    "turned text": (text("Oak", rotate=180), words("Oak", 5, 5, transform="rotate(180 20 15)")),
    "flipped text": (text("Oak", flip=True), words("Oak", 5, 5, transform="matrix(-1 0 0 1 40 0)")),
    # The icon is 1.05 em tall, with 0.06 em on each side, and level with the capitals.
    "an icon in a line": (
        text("H:slab:H", colour="red"),
        words("H", 5, 5, fill="red")
        + box(5 + width_of("H", 5) + 5 * 0.06, 8 - 5 * 1.05 / 2, 10 * 1.05, 5 * 1.05)
        + words("H", 5 + width_of("H", 5) + 10 * (1.05 + 0.06), 5, fill="red"),
    ),
    **{
        f"marks in {script}": (
            text(word, size="9mm", leading=2, align="left"),
            words(word, 5, 5, 9, font=font, leading=2, main_font=FIRA),
        )
        for script, (word, font) in MARKED.items()
    },
    "Arabic lines stand far enough apart for their marks": (
        text("بحر", align="left"),
        words("بحر", 5, 5, font=MARKED["Arabic"][1], leading=1.45, main_font=FIRA),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(
        tmp_path_factory.mktemp("text"), CASES, files=FILES, fields=FIELDS, top={"fonts": {"heading": "Vollkorn"}}
    )


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)


@pytest.mark.parametrize("script", MARKED)
def test_each_marked_word_would_show_a_lost_offset(script):
    """A twentieth of an em is over four pixels at the size of these cases."""
    assert max(max(abs(place.x_offset), abs(place.y_offset)) for _, place in shaped(*MARKED[script])) >= 50


def test_letters_take_the_forms_of_the_games_language(tmp_path):
    """A font gives Romanian a comma where the text has a cedilla."""
    case = text("ş", size="15mm"), words("ș", 5, 5, 15)
    Gallery(tmp_path, {"comma": case}, top={"language": "ro"}).check("comma")
