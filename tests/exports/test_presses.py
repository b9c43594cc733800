"""PDF/X for DriveThruCards and for a press. Ghostscript measures the ink."""

from io import BytesIO
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageCms, ImageMath
from pypdf import PdfReader
from pypdf.generic import ContentStream, DictionaryObject, IndirectObject

import pnpkit
from games import picture

PROFILES = Path(pnpkit.__file__).parent / "exports/prepress/profiles"
PLAIN = "background: '{{ colour }}'\nelements: [{text: '{{ name }}', inset: 6, height: 6, colour: white}]"
CARDS = "name,count,colour\nLamp,2,darkred\nNet,1,steelblue\n"
BUSY = """
background: [black, darkgreen]
elements:
  - {image: a.png, inset: 8, fit: contain}
  - {shape: circle, inset: 12, fill: [white, transparent], stroke: "#00000080", stroke_width: 2}
  - {text: Lamp, x: 8, y: 30, width: 40, height: 12, size: 20, colour: white, opacity: 0.8}
"""


def most_ink(image):
    planes = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **planes)
    return total.getextrema()[1] / 2.55


def amounts(image):
    return {inks for _, inks in image.getcolors(1 << 20)}


def everything_in(reader):
    for number in range(1, reader.trailer["/Size"]):
        waiting = [reader.get_object(number)]
        while waiting:
            if isinstance(value := waiting.pop(), DictionaryObject):
                yield value
                waiting += [inner for inner in dict.values(value) if not isinstance(inner, IndirectObject)]


def every_colour():
    image = Image.new("RGB", (18 * 6, 18 * 3))
    image.putdata(list(product(range(0, 256, 15), repeat=3)))
    image.resize((18 * 6 * 7, 18 * 3 * 18), Image.NEAREST).save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize(("to", "condition"), [("drivethrucards", "CGATS TR 003"), ("press", "FOGRA39")])
def test_the_file_is_pdf_x_1a(game, export, to, condition):
    made = game(BUSY, deck="back: plain", files={"a.png": picture(mode="RGBA")})
    file = export(made, "--to", to, "--size", "poker").folder / "g-d.pdf"
    reader = PdfReader(file, strict=True)
    assert (reader.pdf_header, len(reader.trailer["/ID"])) == ("%PDF-1.4", 2)
    assert (reader.metadata["/GTS_PDFXVersion"], reader.metadata["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert reader.metadata.title and reader.metadata.creation_date and reader.metadata.modification_date
    [intent] = reader.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", condition)
    assert intent["/DestOutputProfile"].get_data()[12:20] == b"prtrCMYK"
    streams = [page.get_contents() for page in reader.pages]
    for entries in everything_in(reader):
        assert not {"/SMask", "/ca", "/CA", "/BM", "/Group"} & set(entries)
        if entries.get("/Subtype") == "/Image" or "/ShadingType" in entries:
            assert entries["/ColorSpace"] == "/DeviceCMYK"
        if entries.get("/Type") == "/FontDescriptor":
            assert "/FontFile2" in entries
        if entries.get("/Subtype") == "/Form":
            streams.append(ContentStream(entries, reader))
    operators = {operator for stream in streams for _, operator in stream.operations}
    assert b"k" in operators and not {b"rg", b"RG"} & operators
    assert any("Lamp" in page.extract_text() for page in reader.pages)


@pytest.mark.parametrize("to", ["drivethrucards", "press"])
def test_the_same_game_gives_the_same_bytes(game, export, to):
    made = game(BUSY, deck="back: plain", files={"a.png": picture(mode="RGBA")})
    first, second = (export(made, "--to", to, "--size", "poker", "-o", folder).contents() for folder in "ab")
    assert first == second


def test_drivethru_has_back_then_front_for_every_copy(game, export, inks):
    made = game(PLAIN, CARDS, "back: reverse", files={"templates/reverse.yaml": "[{text: Back, inset: 9}]"})
    done = export(made, "--to", "drivethrucards", "--size", "poker landscape")
    pages = PdfReader(done.folder / "g-d.pdf").pages
    assert [page.extract_text().strip() for page in pages] == ["Back", "Lamp", "Back", "Lamp", "Back", "Net"]
    for page in pages:
        assert list(page.mediabox) == list(page.bleedbox) == [0, 0, 2.75 * 72, 3.75 * 72]
        assert list(page.trimbox) == [9, 9, 2.625 * 72, 3.625 * 72]
    front = inks(done.folder / "g-d.pdf", 2)
    assert front.getpixel((1, 1)) == front.getpixel((350, 476)) != (0, 0, 0, 0)
    assert done.table("order.csv") == [{"file": "g-d.pdf", "size": "US poker", "cards": "3"}]


@pytest.mark.parametrize(("to", "page", "limit"), [("drivethrucards", 2, 240), ("press", 1, 300)])
def test_no_colour_passes_the_ink_limit_even_under_black_text(game, export, inks, to, page, limit):
    text = "{text: '" + "WM " * 40 + "', inset: 4, size: 16, colour: black}"
    made = game(
        f"background: [black, navy]\nelements: [{{image: a.png, inset: 3}}, {text}]", files={"a.png": every_colour()}
    )
    done = export(made, "--to", to, "--size", "poker", "--draft")
    assert limit - 15 < most_ink(inks(done.folder / "g-d.pdf", page)) <= limit


@pytest.mark.parametrize(("fill", "top"), [("ink", ""), ("black", ""), ("ink", "palette: {ink: '#1b1b3a'}")])
def test_black_text_and_thin_lines_are_in_black_ink_alone(game, export, inks, fill, top):
    template = f"[{{text: Lamp, inset: 8, size: 20, colour: {fill}}}, {{shape: rect, inset: 6, stroke: {fill}}}]"
    done = export(game(template, top=top), "--to", "drivethrucards", "--size", "poker")
    assert amounts(inks(done.folder / "g-d.pdf", 2)) == {(0, 0, 0, 0), (0, 0, 0, 255)}


def test_dark_blue_text_and_a_black_ground_keep_their_four_inks(game, export, inks):
    made = game("[{text: Lamp, inset: 8, size: 20, colour: navy}, {shape: rect, y: 50, height: 30, fill: black}]")
    page = inks(export(made, "--to", "drivethrucards", "--size", "poker").folder / "g-d.pdf", 2)
    assert all(cyan > 80 for cyan, *_ in amounts(page) - {(0, 0, 0, 0)})
    assert len(amounts(page)) == 3


def test_on_a_press_black_text_overprints_and_white_text_does_not(game, export, inks):
    texts = "{text: Lamp, inset: 8, size: 20}, {text: Lamp, inset: 40 8 8, size: 20, colour: white}"
    page = inks(export(game(f"background: gold\nelements: [{texts}]"), "--to", "press").folder / "g-d.pdf")
    gold = page.getpixel((5, 5))
    assert amounts(page) == {gold, (*gold[:3], 255), (0, 0, 0, 0)}


def test_a_press_gets_boxes_and_a_die_on_its_own_plate(game, export, inks):
    made = game("background: steelblue", "name,count\nLamp,4\n", "shape: round")
    file = export(made, "--to", "press", "--size", "40x40", "--bleed", 5).folder / "g-d.pdf"
    [page] = PdfReader(file).pages
    assert [round(side * 25.4 / 72, 2) for side in (*page.bleedbox, *page.trimbox)] == [0, 0, 50, 50, 5, 5, 45, 45]
    die = inks(file, plate="Cut")
    assert die.getbbox() == pytest.approx((50, 50, 450, 450), abs=2)
    assert die.crop((50, 50, 100, 100)).getbbox() is None
    assert len(amounts(inks(file).crop((2, 2, 498, 498)))) == 1


def test_the_list_of_components_has_all_of_bluff(export):
    done = export("bluff", "--to", "press")
    rows = {row["file"]: row for row in done.table("components.csv")}
    assert set(rows) == {path.name for path in done.folder.glob("*.pdf")}
    assert all(len(PdfReader(done.folder / name).pages) == int(row["pages"]) for name, row in rows.items())
    colour, board = rows["bluff-colour.pdf"], rows["bluff-board.pdf"]
    assert [colour[key] for key in ("quantity", "designs", "width (mm)", "bleed (mm)")] == ["72", "9", "63.5", "3"]
    assert (board["kind"], board["bleed (mm)"], board["colours (front/back)"]) == ("board", "18", "4/0")
    assert done.table("quantities.csv")[0]["back"] == "bluff-colour.pdf page 10"
    assert "bluff-rules.pdf" in rows
    assert not done.said("left-out")


def test_the_printers_profile_makes_the_inks_and_is_embedded(game, export, inks):
    file = export(game("background: black"), "--to", "press", "--profile", PROFILES / "swop.icc").folder / "g-d.pdf"
    [intent] = PdfReader(file).root_object["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == (PROFILES / "swop.icc").read_bytes()
    assert 225 < most_ink(inks(file)) <= 240


def test_a_profile_of_version_4_makes_pdf_x_4(game, export, tmp_path):
    data = (PROFILES / "swop.icc").read_bytes()
    (tmp_path / "new.icc").write_bytes(data[:8] + b"\x04" + data[9:])
    done = export(game("background: teal", top="title: A <b> & c"), "--to", "press", "--profile", "new.icc")
    reader = PdfReader(done.folder / "g-d.pdf")
    xmp = ElementTree.fromstring(reader.root_object["/Metadata"].get_data())
    assert reader.pdf_header == "%PDF-1.6"
    assert xmp.find(".//{*}Description").get("{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion") == "PDF/X-4"
    assert xmp.find(".//{*}li").text == reader.metadata.title


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"hello", "is not a colour profile"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "is not the profile of a CMYK press"),
        ((PROFILES / "swop.icc").read_bytes()[:900], "can't be read as a colour profile"),
    ],
    ids=["text", "screen", "cut short"],
)
def test_a_wrong_profile_is_refused_and_nothing_is_written(game, run, tmp_path, data, said):
    (tmp_path / "p.icc").write_bytes(data)
    result = run("export", game("background: red"), "--to", "press", "--profile", "p.icc")
    assert result.exit_code and f"p.icc {said}" in result.stderr
    assert not (tmp_path / "output").exists()


def test_colours_beyond_the_inks_are_reported_once_each(game, export):
    Image.new("RGB", (600, 600), "lime").save(buffer := BytesIO(), "PNG")
    template = "background: '#00ff00'\nelements: [{shape: rect, inset: 9, fill: tan}, {image: a.png, inset: 20}]"
    done = export(game(template, CARDS, files={"a.png": buffer.getvalue()}), "--to", "press")
    assert sorted(message[:22] for message in done.said("colour-shift")) == [
        "about 100% of 'g/a.png",
        "the colour #00ff00 is ",
    ]


def test_colours_within_the_inks_pass(game, export):
    assert export(game(PLAIN, CARDS), "--to", "press").problems == []


def test_a_box_has_cuts_and_creases_and_dice_count_as_dice(game, export, inks):
    top = "box: {dividers: true}\npieces: {fate: {shape: die, dice: 2, cards: [{name: Hit, count: 6}]}}"
    done = export(game(PLAIN, CARDS, top=top), "--to", "press")
    rows = {row["file"]: row for row in done.table("components.csv")}
    assert list(rows) == ["g-d.pdf", "g-fate.pdf", "g-box-lid.pdf", "g-box-base.pdf", "g-dividers.pdf"]
    assert (rows["g-fate.pdf"]["kind"], rows["g-fate.pdf"]["quantity"]) == ("printed dice", "2")
    width, height = (10 * float(rows["g-box-lid.pdf"][side]) for side in ("width (mm)", "height (mm)"))
    cut, crease = (inks(done.folder / "g-box-lid.pdf", plate=name) for name in ("Cut", "Crease"))
    assert cut.getbbox() == pytest.approx((30, 30, 30 + width, 30 + height), abs=2)
    assert 60 < crease.getbbox()[0] < width / 2
    assert not done.said("left-out")
