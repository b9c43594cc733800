"""What a designer meets at the edges: errors, two languages, two windows, and narrow ones. In Chromium."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from games import edit, shipped, write

ARABIC = 'msgctxt "spells/glow/name"\nmsgid "Glow"\nmsgstr "وهج"\n'
RULES = "# Rules\n\nFly to the lamp.\n"


def tile(page, card):
    return page.locator(f'.tile[data-key="spells/{card}"]')


def choose(page, name):
    page.get_by_role("radio", name=re.compile(f"^{name}")).check()


def with_rows(moths, count):
    rows = "".join(f"c{n},Card {n},Draw {n} cards.,#cc3311,1\n" for n in range(count))
    edit(moths / "spells.csv", "glow,", rows + "glow,")
    return moths


def with_rules(moths):
    edit(moths / "game.yaml", "decks:", "rules: rules.md\ndecks:")
    return write(moths, {"rules.md": RULES})


def downloaded(page, what):
    with page.expect_download() as started:
        page.get_by_role("button", name=f"Download {what}").click()
    expect(page.get_by_role("alert")).to_contain_text(f"Downloaded {started.value.suggested_filename}.")
    return started.value


def test_a_download_is_of_the_language_that_changed_and_is_named_for_its_ink(preview, visit, moths):
    page = visit(preview(write(moths, {"locales/ar.po": ARABIC})), "?beside=ar")
    edit(moths / "locales/ar.po", "وهج", "ضوء")
    expect(tile(page, "glow").locator(".badge")).to_have_text("changed")
    with ZipFile(downloaded(page, "patch").path()) as archive:
        assert "moths-ar-a4-patch/cards.pdf" in archive.namelist()
    assert downloaded(page, "kit").suggested_filename == "moths-en-a4.zip"
    page.get_by_role("switch", name="Low ink").check()
    assert downloaded(page, "kit").suggested_filename == "moths-en-a4-low-ink.zip"


def test_no_error_hides_behind_an_enlarged_page_or_the_filter(preview, visit, moths):
    server = preview(with_rules(moths))
    page = visit(server, "?tab=rules")
    page.locator(".tile").click()
    edit(moths / "rules.md", "the lamp", "{{ nonesuch + }}")
    expect(page.locator("#detail-problems")).to_contain_text("rules.md:3")
    page.keyboard.press("Escape")
    choose(page, "Problems 1")
    expect(page.locator(".tile .pin")).to_contain_text("rules.md:3")

    edit(moths / "rules.md", "{{ nonesuch + }}", "the lamp")
    expect(page.locator("#empty")).to_have_text("Nothing here has a problem.")
    edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    expect(page.locator("#empty")).to_contain_text("The game has 1 problem elsewhere. game.yaml:")

    choose(page, "All")
    page.locator(".tile").click()
    server.process.terminate()
    expect(page.get_by_role("dialog").get_by_text("The preview has stopped.")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 400, "height": 300})
    page.evaluate("scrollTo(0, 300)")
    expect(page.locator("#status")).to_be_in_viewport(ratio=1)


def test_an_error_in_the_boards_file_is_pinned_to_the_board(preview, visit, tmp_path):
    game = shipped("bluff", tmp_path)
    page = visit(preview(game), "?tab=board")
    page.locator(".tile").click()
    line = edit(game / "board.yaml", "green up", "mauve up")
    expect(page.locator("#detail-problems")).to_contain_text(f"board.yaml:{line}")
    page.keyboard.press("Escape")
    choose(page, "Problems")
    expect(page.locator(".tile .pin").first).to_contain_text("board.yaml")


def test_sheets_are_marked_and_filtered_and_the_rules_are_searched(preview, visit, moths):
    page = visit(preview(with_rules(with_rows(moths, 9))), "?tab=sheets")
    names = page.locator(".tile .name")
    choose(page, "Backs")
    expect(names).to_have_text(["Cards, page 2", "Cards, page 4"])
    choose(page, "Fronts")
    expect(names).to_have_text(["Cards, page 1", "Cards, page 3"])
    choose(page, "Both")
    choose(page, "Changed")
    edit(moths / "spells.csv", "Move twice", "Move thrice")
    expect(names).to_have_text(["Cards, page 3"])
    choose(page, "All")
    choose(page, "Rules")
    page.get_by_role("searchbox").fill("moon")
    expect(names).to_have_count(0)
    page.get_by_role("searchbox").fill("lamp")
    expect(names).to_have_text(["Rules, page 1"])


def test_switching_language_or_ink_while_a_file_is_broken_keeps_the_cards(preview, visit, moths):
    page = visit(preview(write(moths, {"locales/ar.po": ARABIC})))
    edit(moths / "game.yaml", "title: Moths", "title: [Moths")
    expect(page.locator("#problems")).to_be_visible()
    for switch in (page.get_by_role("switch").check, lambda: page.get_by_label("Language").select_option("ar")):
        with page.expect_response(re.compile("/view")):
            switch()
        expect(page.locator("#status")).to_have_attribute("data-state", "broken")
        expect(page.locator(".tile img")).to_have_count(6)
    edit(moths / "game.yaml", "[Moths", "Moths")
    expect(tile(page, "glow").locator(".name")).to_have_text("وهج")


def test_enlarging_enlarges_in_any_window_and_the_keys_zoom(preview, visit, moths):
    page = visit(preview(write(moths, {"locales/ar.po": ARABIC})), "?beside=ar")
    enlarged = page.locator("#detail .face").first
    for width in (1280, 840, 420):
        page.set_viewport_size({"width": width, "height": 700})
        tile(page, "glow").click()
        first = enlarged.bounding_box()["width"]
        assert first > 1.15 * tile(page, "glow").locator(".face").first.bounding_box()["width"]
        page.keyboard.press("+")
        assert enlarged.bounding_box()["width"] == pytest.approx(1.25 * first, abs=1)
        page.keyboard.press("-")
        assert enlarged.bounding_box()["width"] == pytest.approx(first, abs=1)
        page.keyboard.press("Escape")
        expect(tile(page, "glow")).to_be_focused()


def test_a_search_starts_at_its_first_result_and_a_narrow_window_at_the_cards(preview, visit, moths):
    page = visit(preview(with_rows(moths, 120)))
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.get_by_role("searchbox").fill("card 1")
    expect(page.locator(".tile").first).to_be_in_viewport()
    page.set_viewport_size({"width": 400, "height": 600})
    expect(page.locator(".tile").first).to_be_in_viewport(ratio=1)
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth <= innerWidth]") == [0, True]
    expect(page.get_by_label("Language")).to_be_hidden()
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_label("Language")).to_be_visible()


def test_mending_the_template_that_it_began_with_changes_no_card(preview, visit, moths):
    edit(moths / "templates/spell.yaml", "{{ name }}", "{{ name }")
    server = preview(moths)
    page = visit(server)
    edit(moths / "templates/spell.yaml", "{{ name }", "{{ name }}")
    expect(page.locator("#problems")).to_be_hidden()
    expect(page.locator(".badge")).to_have_count(0)
    assert [sheet["mark"] for sheet in server.tiles(tab="sheets").values()] == ["", ""]
    edit(moths / "spells.csv", "Move twice", "Move thrice")
    expect(page.locator(".tile[data-mark=changed] .name")).to_have_text(["Flit"])
    assert server.marks("ink=low") == {"spells/flit": "changed"}


def test_one_windows_languages_do_not_cost_another_its_pictures(preview, visit, moths):
    server = preview(write(moths, {"locales/ar.po": ARABIC}))
    page = visit(server, "?lang=ar")
    for query in ("lang=pseudo", "lang=pseudo&ink=low", "ink=low", "ink=full"):
        server.view(query)
    tile(page, "glow").click()
    expect(page.locator("#detail img")).to_have_count(2)
    expect(page.locator(".failed")).to_have_count(0)


def test_the_enlarged_card_stays_through_a_new_name_and_a_mending(preview, visit, moths):
    edit(moths / "spells.csv", "Discard a card.", "Discard a card. " * 200)
    edit(moths / "spells.csv", "Move twice.", "Move twice. " * 200)
    page = visit(preview(moths), "?only=problems")
    tile(page, "dust").press("Enter")
    edit(moths / "spells.csv", "dust,Dust", "ash,Ash")
    expect(page.get_by_role("dialog", name="Ash")).to_be_visible()
    edit(moths / "spells.csv", "Discard a card. " * 200, "Discard.")
    expect(page.locator("#detail-problems li")).to_have_count(0)
    expect(page.get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(tile(page, "flit")).to_be_focused()
    edit(moths / "spells.csv", "flit,Flit", "dart,Dart")
    expect(tile(page, "dart")).to_be_focused()
