"""Page sizes, contents, links and breaks, and the sheets that a rulebook prints on."""

import re

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

CARD = "[{text: '{{ name }}', inset: 5}]"
NAMES = ("Ants", "Bees", "Cicadas", "Drones", "Earwigs", "Fleas", "Gnats", "Hornets", "Imps", "Jays")
# Each page has one heading, and a different amount of text, so that no two look alike.
PAGES = "\n\\newpage\n\n".join(
    f"## {name}\n\n" + f"{name} fly. " * 9 * (at + 1) + "\n" for at, name in enumerate(NAMES)
)


@pytest.fixture
def book(game):
    def written(keys, text=PAGES, top="", files=None):
        top = f"title: Moths\nrules: {{file: rules.md, {keys}}}\n{top}"
        return game(CARD, top=top, files={"rules.md": text, **(files or {})})

    return written


def page_number(image, pages):
    """Which of the pages the picture is, the right way up. 0 for blank paper."""

    # The top margin is left out, since the booklet's last page has its advice there.
    def small(picture):
        return picture.convert("L").resize((30, 42), Image.Resampling.BICUBIC).crop((1, 3, 29, 41))

    known = [Image.new("RGB", image.size, "white"), *(pages.image(page, 3) for page in range(1, len(pages) + 1))]
    errors = [ImageStat.Stat(ImageChops.difference(small(image), small(page))).mean[0] for page in known]
    assert min(errors) < 1.2, errors
    return errors.index(min(errors))


def halves(image):
    middle = image.width // 2
    return [image.crop((0, 0, middle, image.height)), image.crop((middle, 0, image.width, image.height))]


def folded(booklet, opens_from):
    """The pages of the folded stack, as a reader turns them.

    The sheets lie outside down, with the first at the bottom. One that turns on its short edge has the left half of its
    inside behind the right half of its outside.
    """
    leaves_before, leaves_after = [], []
    for outside in range(1, len(booklet), 2):
        (out_left, out_right), (in_left, in_right) = (
            halves(booklet.image(outside, 3)),
            halves(booklet.image(outside + 1, 3)),
        )
        first, last = [out_right, in_left], [in_right, out_left]
        if opens_from == "right":
            first, last = last[::-1], first[::-1]
        leaves_before, leaves_after = leaves_before + first, last + leaves_after
    return leaves_before + leaves_after


@pytest.mark.parametrize(("language", "opens_from", "paper"), [("en", "left", "a4"), ("ar", "right", "letter")])
def test_the_folded_booklet_reads_in_order(book, build, language, opens_from, paper):
    kit = build(book("booklet: true", top=f"language: {language}"), "--paper", paper)
    booklet, pages = kit["rules-booklet"], kit["rules"]
    assert [page_number(page, pages) for page in folded(booklet, opens_from)] == [*range(1, 11), 0, 0]
    assert booklet.size() == pytest.approx((297, 210) if paper == "a4" else (279.4, 215.9), abs=0.01)


@pytest.mark.parametrize("flags", [(), ("--layout", "fronts")])
def test_the_booklet_always_turns_on_the_short_edge_and_stays_out_of_the_kit(book, build, flags):
    kit = build(book("size: a5, booklet: true"), *flags)
    assert pypdf.PdfReader(kit.folder / "rules-booklet.pdf").viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    assert "short edge" in kit["rules-booklet"].text(1)
    whole = kit["kit"]
    assert {tuple(map(round, whole.size(page))) for page in range(1, len(whole) + 1)} == {(210, 297)}
    assert "rules-booklet.pdf" in whole.text(1)
    assert whole.text().count("Jays") == 1 + 90
    assert kit["rules"].size() == pytest.approx((148, 210), abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("size", "turn", "across", "down"), [("a5", -90, 2, 1), ("a6", 0, 2, 2)])
def test_cut_leaves_have_the_next_page_behind_them(book, build, flip, size, turn, across, down):
    kit = build(book(f"size: {size}"), "--flip", flip)
    sheets, read = kit["rules-sheets"], []
    for front in range(1, len(sheets), 2):
        # The back as it is seen through the paper, from the front.
        through = Image.Transpose.FLIP_LEFT_RIGHT if flip == "long" else Image.Transpose.FLIP_TOP_BOTTOM
        sides = [
            side.rotate(turn, expand=True)
            for side in (sheets.image(front, 3), sheets.image(front + 1, 3).transpose(through))
        ]
        width, height = sides[0].width / across, sides[0].height / down
        for y, x in ((y, x) for y in range(down) for x in range(across)):
            face, back = (side.crop((x * width, y * height, (x + 1) * width, (y + 1) * height)) for side in sides)
            read += [face, back.transpose(Image.Transpose.FLIP_LEFT_RIGHT)]
    assert [page_number(page, kit["rules"]) for page in read[:10]] == list(range(1, 11))


def test_pages_too_large_for_the_paper_shrink_and_say_so(book, build, problems):
    [problem] = problems(book("size: a5, booklet: true"), "--paper", "letter")
    assert (problem["code"], "94%" in problem["message"]) == ("page-size", True)  # 279.4 / 296
    assert problems(book("size: a5, booklet: true")) == []


def test_a_patch_reprints_the_whole_sheet_of_a_changed_page(book, build, tmp_path):
    old = build(book("booklet: true"))
    patch = build(book("booklet: true", PAGES.replace("Drones fly.", "Drones hum.", 1)), "--since", old.folder)

    def names(pdf):
        return [name for name in NAMES if name in pdf.text()]

    # Of twelve pages, the second sheet has 3, 4, 9 and 10.
    assert (len(patch["rules-booklet"]), names(patch["rules-booklet"])) == (2, ["Cicadas", "Drones", "Imps", "Jays"])
    assert names(patch["rules-sheets"]) == names(patch["rules"]) == ["Cicadas", "Drones"]
    assert "Rules: 3, 4" in patch["slip"].text()
    assert "from the outermost: 2" in patch["slip"].text()


def test_contents_and_links_give_the_right_pages(book, build):
    links = "# Moths\n\nSee [](#jays), and [the bees](#b).\n\n"
    filler = "".join(f"## {name}{' {#b}' * (name == 'Bees')}\n\n" + "They fly far.\n\n" * 17 for name in NAMES)
    rules = build(book("size: a5, contents: true", links + filler))["rules"]
    texts = [rules.text(page).replace("\u00a0", " ") for page in range(1, len(rules) + 1)]
    pages = {name: next(at for at, text in enumerate(texts, 1) if f"{name} They" in text) for name in NAMES}
    assert pages["Jays"] > 5
    assert "Contents " + " ".join(f"{name} {page}" for name, page in pages.items()) in texts[0]
    assert f"See Jays (page {pages['Jays']}), and the bees (page {pages['Bees']})." in texts[0]


def test_a_translated_link_finds_its_translated_heading(book, build):
    entries = {"See [](#setting-up).": "Siehe [](#setting-up).", "Setting up": "Aufbau"}
    po = "".join(f'msgctxt "rules"\nmsgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())
    folder = book("", "See [](#setting-up).\n\n\\newpage\n\n## Setting up", files={"locales/de.po": po})
    rules = build(folder, "--lang", "de", expected=["untranslated"])["rules"]
    assert "Siehe Aufbau (Seite 2)." in rules.text(1).replace("\u00a0", " ")


def test_headings_are_bookmarks(book, build):
    kit = build(book("", "# Moths\n\n## Play\n\n### Turns\n\nFly.\n\n\\newpage\n\n## End\n\nLand."))

    def bookmarks(name):
        return [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in kit[name].document.get_toc()]

    assert bookmarks("rules") == [(0, "Play", 0), (1, "Turns", 0), (0, "End", 1)]
    assert bookmarks("kit")[1:] == [(0, "Rules", 2), (1, "Play", 2), (2, "Turns", 2), (1, "End", 3), (0, "Cards", 4)]


def test_columns_breaks_and_text_size(book, build):
    text = "Q\n\n\\columnbreak\n\nW\n\n\\columnbreak\n\nH"
    plain, large = (
        {letter: box for letter, *box in build(book(keys, text))["rules"].letters()}
        for keys in ("columns: 3", "columns: 3, text_size: 15")
    )
    # Three columns and two gutters of 8 mm share 180 mm.
    assert [plain[letter][0] for letter in "QWH"] == pytest.approx([15 + at * 188 / 3 for at in range(3)], abs=0.5)
    assert (large["H"][3] - large["H"][1]) / (plain["H"][3] - plain["H"][1]) == pytest.approx(1.5, abs=0.02)


def test_a_long_table_repeats_its_header(book, build):
    rules = build(book("columns: 1", "Name | Cost\n-|-\n" + "Owl | 2\n" * 70))["rules"]
    assert [rules.text(page).count("Name Cost") for page in (1, 2)] == [1, 1]
    assert rules.text().count("Owl 2") == 70


def test_a_heading_stays_with_the_figure_that_it_introduces(book, build):
    text = "Fly.\n\n" * 30 + "## An example\n\nIt is night.\n\nSee here.\n\n![](tall)"
    rules = build(book("columns: 1", text, files={"templates/tall.yaml": "[{text: Figure, height: 90}]"}))["rules"]
    assert re.search("An example It is night. See here. Figure", rules.text(2))


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_braggarts_example_is_in_one_column_with_its_heading(shipped_kit, language):
    rules = shipped_kit("braggart", **({} if language == "en" else {"lang": language}))["rules"]
    heading = {"en": "An example", "de": "Ein Beispiel", "es": "Un ejemplo"}[language]
    text = rules.document[1].get_textpage()
    right_column = text.get_text_bounded(left=rules.document[1].get_width() / 2)
    assert (len(rules), heading in right_column) == (2, True)


@pytest.mark.parametrize("keys", ["size: 20x20", "size: poker, columns: 4", "text_size: 90", "booklet: maybe"])
def test_a_rulebook_that_cannot_be_read_is_refused(book, problems, keys):
    [problem] = problems(book(keys))
    assert (problem["code"], problem["file"][-9:], problem["line"]) == ("value", "game.yaml", 4)
