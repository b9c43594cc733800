"""The page, in Chromium."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from games import edit, write

GERMAN = 'msgctxt "spells/glow/name"\nmsgid "Glow"\nmsgstr "Glühen"\n'


def tile(page, card):
    return page.locator(f'.tile[data-key="spells/{card}"]')


def picture(page, card):
    return tile(page, card).locator(".face").first.locator("img")


def colour_of(page, card):
    """The colour on the screen, low on the card's front."""
    expect(picture(page, card)).to_be_visible()
    shot = Image.open(BytesIO(tile(page, card).locator(".face").first.screenshot())).convert("RGB")
    return "#{:02x}{:02x}{:02x}".format(*shot.getpixel((shot.width // 2, shot.height * 4 // 5)))


def redrawn(page, card, change):
    """Make a change, and wait for the card's new picture."""
    before = picture(page, card).get_attribute("src")
    change()
    expect(picture(page, card)).not_to_have_attribute("src", before)


def with_many(moths, count):
    rows = "".join(f"c{n},Card {n},Draw {n} cards.,#cc3311,1\n" for n in range(count))
    edit(moths / "spells.csv", "glow,", rows + "glow,")
    return moths


def test_an_edit_changes_and_marks_its_card_alone(preview, visit, moths):
    page = visit(preview(moths))
    expect(page.get_by_role("heading", level=1)).to_have_text("Moths")
    expect(page.locator(".tile img")).to_have_count(6)
    assert colour_of(page, "glow") == "#cc3311"
    asked = []
    page.on("request", lambda sent: "/pictures/" in sent.url and asked.append(sent.url))
    redrawn(page, "glow", lambda: edit(moths / "spells.csv", "#cc3311", "#eecc00"))
    assert (colour_of(page, "glow"), len(asked)) == ("#eecc00", 1)
    expect(tile(page, "glow").locator(".badge")).to_have_text("changed")
    page.get_by_role("radio", name="Changed 1").check()
    expect(page.locator(".tile .name")).to_have_text(["Glow"])


def test_a_broken_file_shows_its_error_over_the_last_good_view_until_it_is_mended(preview, visit, moths):
    page = visit(preview(moths))
    good = picture(page, "glow").get_attribute("src")
    line = edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    expect(page.locator("#problems summary")).to_have_text("1 error Showing the last good view")
    expect(page.get_by_text(f"game.yaml:{line}:")).to_be_visible()
    expect(page.locator("#problems pre")).to_contain_text("title: [Moths")
    expect(picture(page, "glow")).to_have_attribute("src", good)
    edit(moths / "game.yaml", "[Moths", "Millers")
    expect(page.get_by_role("heading", level=1)).to_have_text("Millers")
    expect(page.locator("#problems")).to_be_hidden()
    assert colour_of(page, "glow") == "#cc3311"


def test_a_game_that_starts_broken_appears_when_it_is_mended(preview, visit, moths):
    edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    page = visit(preview(moths))
    expect(page.get_by_text("error[syntax]")).to_be_visible()
    edit(moths / "game.yaml", "[Moths", "Moths")
    assert colour_of(page, "glow") == "#cc3311"


def test_saves_by_renaming(preview, visit, moths):
    page, cards = visit(preview(moths)), moths / "spells.csv"
    for old, new in (("#cc3311", "#eecc00"), ("#eecc00", "#00ccee")):
        write(moths, {"spells.tmp": cards.read_text().replace(old, new)})
        redrawn(page, "glow", lambda: (cards.replace(moths / "spells.bak"), (moths / "spells.tmp").rename(cards)))
        expect(page.locator("#problems")).to_be_hidden()
        assert colour_of(page, "glow") == new


def test_a_problem_is_pinned_to_its_card_and_leads_there(preview, visit, moths):
    page = visit(preview(with_many(moths, 60)), "?search=flit")
    line = edit(moths / "spells.csv", "Discard a card.", "Discard a card. " * 200)
    page.get_by_role("button", name="Show card").click()
    expect(tile(page, "dust")).to_be_focused()
    expect(tile(page, "dust")).to_be_in_viewport()
    expect(page.locator(".pin")).to_have_text([re.compile(rf"^spells\.csv:{line}")])


def test_the_place_is_kept_through_every_kind_of_redraw(preview, visit, moths):
    page, cards = visit(preview(with_many(moths, 120))), moths / "spells.csv"
    tile(page, "c60").evaluate("(tile) => tile.scrollIntoView()")

    def is_in_place():
        return tile(page, "c60").bounding_box()["y"] == pytest.approx(top, abs=2)

    top = tile(page, "c60").bounding_box()["y"]
    edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    expect(page.locator("#problems")).to_be_visible()
    assert is_in_place()
    edit(moths / "game.yaml", "[Moths", "Moths")
    expect(page.locator("#problems")).to_be_hidden()
    assert is_in_place()
    edit(cards, "c0,", "".join(f"n{n},New {n},Rest.,#cc3311,1\n" for n in range(12)) + "c0,")
    expect(page.locator(".tile")).to_have_count(135)
    assert is_in_place()
    whole = cards.read_text()
    cards.write_text("".join(whole.splitlines(keepends=True)[:2]))
    expect(page.locator(".tile")).to_have_count(1)
    cards.write_text(whole)
    expect(page.locator(".tile")).to_have_count(135)
    assert is_in_place()
    page.get_by_role("radio", name="Print sheets").check()
    page.get_by_role("radio", name="Cards").check()
    assert is_in_place()


def test_a_large_deck_fetches_only_the_pictures_near_the_window(preview, visit, moths):
    page = visit(preview(with_many(moths, 2000)))
    expect(page.locator(".tile")).to_have_count(2003)
    expect(picture(page, "c0")).to_be_visible()
    tile(page, "c0").press("End")
    expect(picture(page, "flit")).to_be_in_viewport()
    assert page.locator(".tile img").count() < 100
    page.get_by_role("searchbox").fill("draw 1234")
    expect(page.locator(".tile .name")).to_have_text(["Card 1234"])


def test_the_keyboard_alone_is_enough(preview, visit, moths):
    page = visit(preview(with_many(moths, 12)))

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("Tab", "Enter", "Tab")
    expect(tile(page, "c0")).to_be_focused()
    expect(tile(page, "c0")).to_have_css("outline-style", "solid")
    press("ArrowRight", "ArrowDown")
    above, below = tile(page, "c1").bounding_box(), page.locator(":focus").bounding_box()
    assert (below["x"], below["y"] > above["y"]) == (above["x"], True)
    press("ArrowUp", "Enter")
    expect(page.get_by_role("dialog", name="Card 1")).to_contain_text("Draw 1 cards.")
    press("ArrowRight")
    expect(page.get_by_role("dialog", name="Card 2").locator("img")).to_have_count(2)
    press("Escape")
    expect(tile(page, "c2")).to_be_focused()
    redrawn(page, "c2", lambda: edit(moths / "spells.csv", "Draw 2 ", "Take 2 "))
    expect(tile(page, "c2")).to_be_focused()
    press("+", "+")
    assert tile(page, "c2").locator(".face").first.bounding_box()["width"] > above["width"] / 2
    press("/", *"flit", "Enter")
    expect(tile(page, "flit")).to_be_focused()
    expect(page.locator(".tile")).to_have_count(1)


def test_every_control_has_a_name(preview, visit, moths):
    outline = visit(preview(moths)).locator("body").aria_snapshot()
    controls = re.findall(r"- '?(?:button|radio|checkbox|switch|slider|combobox|searchbox)\b(.*)", outline)
    assert len(controls) > 20
    assert all(rest.startswith(' "') for rest in controls), outline


def test_overlays_lie_where_the_cut_and_the_safe_area_are(preview, visit, moths):
    page = visit(preview(moths, "--bleed", 2))
    for name in ("Trim", "Bleed", "Safe area"):
        page.get_by_role("checkbox", name=name).check()
    expect(picture(page, "glow")).to_have_attribute("src", re.compile("bleed=2&"))
    face = tile(page, "glow").locator(".face").first
    whole, trim, safe = (
        face.locator(part).evaluate("(part) => part.getBoundingClientRect().width")
        for part in ("img", "path.trim", "path.safe")
    )
    assert (trim / whole, safe / whole) == pytest.approx((63.5 / 67.5, 57.5 / 67.5), abs=0.005)


def test_the_switches_work_and_outlast_a_reload(preview, visit, moths):
    page = visit(preview(write(moths, {"locales/de.po": GERMAN})))
    redrawn(page, "glow", lambda: page.get_by_label("Colours").select_option("grey"))
    grey = colour_of(page, "glow")
    assert grey[1:3] == grey[3:5] == grey[5:]
    redrawn(page, "glow", page.get_by_role("switch", name="Low ink").check)
    assert colour_of(page, "glow") > grey
    page.get_by_label("Language").select_option("de")
    expect(tile(page, "glow").locator(".name")).to_have_text("Glühen")
    page.get_by_label("Beside it").select_option("en")
    page.get_by_role("radio", name="Fronts").check()
    page.reload()
    expect(tile(page, "glow").locator("img")).to_have_count(2)
    faces = tile(page, "glow").locator(".face").all()
    assert [face.get_attribute("data-language") for face in faces] == ["de", "en"]
    assert len({face.locator("img").get_attribute("src") for face in faces}) == 2
    expect(page.get_by_role("switch", name="Low ink")).to_be_checked()


def test_the_buttons_download_or_say_why_not(preview, visit, moths):
    page = visit(preview(moths))
    page.get_by_role("button", name="Download patch").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing that prints has changed")
    edit(moths / "spells.csv", "Draw a card", "Draw two cards")
    for what, folder in (("kit", "moths-en-a4"), ("patch", "moths-en-a4-patch")):
        with page.expect_download() as started:
            page.get_by_role("button", name=f"Download {what}").click()
        assert started.value.suggested_filename == f"{folder}.zip"
        with ZipFile(started.value.path()) as archive:
            assert archive.read(f"{folder}/cards.pdf").startswith(b"%PDF")


def test_markup_in_a_game_stays_text(preview, visit, moths):
    markup = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
    edit(moths / "game.yaml", "title: Moths", f"title: '{markup}'")
    edit(moths / "spells.csv", "Glow,Draw a card.", f"{markup},{markup}")
    page = visit(preview(moths))
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    expect(tile(page, "glow").locator(".name")).to_have_text(markup)
    tile(page, "glow").click()
    expect(page.locator("dd").nth(1)).to_have_text(markup)
    edit(moths / "spells.csv", "#228833,1", f"#228833,{markup}")
    expect(page.locator("#detail-problems pre")).to_contain_text(markup)
    assert page.locator("body script, [onerror]").count() == 0
    assert page.evaluate("window.ran") is None


def test_the_page_follows_a_preview_that_is_stopped_and_started_again(preview, visit, moths):
    server = preview(moths)
    page = visit(server)
    server.process.terminate()
    expect(page.locator("#status")).to_have_text("The preview has stopped.")
    server.process.wait(60)
    edit(moths / "spells.csv", "Glow", "Gleam")
    preview(moths, port=server.port)
    expect(tile(page, "glow").locator(".name")).to_have_text("Gleam")


@pytest.mark.parametrize(("scheme", "ground"), [("light", "rgb(244, 242, 236)"), ("dark", "rgb(21, 23, 28)")])
def test_light_and_dark_leave_the_cards_as_they_print(preview, visit, moths, scheme, ground):
    page = visit(preview(moths))
    page.emulate_media(color_scheme=scheme)
    expect(page.locator("body")).to_have_css("background-color", ground)
    assert colour_of(page, "glow") == "#cc3311"


def test_every_tab_of_a_shipped_game_draws(preview, visit):
    page = visit(preview("bluff"))
    for name in ("Board", "Rules", "Print sheets", "Cards"):
        page.get_by_role("radio", name=name, exact=True).check()
        expect(page.locator(".tile").first.locator("img").first).to_be_visible()
