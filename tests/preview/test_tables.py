"""The stats, the sample hands and pointing at an element, in Chromium."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from games import edit, write

CARDS = "name,count,cost,type\nOwl,6,1,<b>Bird</b>\nStoat,2,2,<b>Bird</b>\nOx,1,2,Beast\nGhost,0,3,Beast\n"


def test_the_stats_follow_a_save_under_the_pages_own_policy(preview, visit, tmp_path):
    cards = write(tmp_path, {"cards.csv": CARDS}) / "cards.csv"
    server = preview(cards)
    page = visit(server, "?tab=stats")

    def first_bar_to_second():
        first, second = (page.locator(".curves .bar").nth(index).bounding_box()["height"] for index in (0, 1))
        return first / second

    expect(page.locator("#stats h2")).to_contain_text("9 cards")
    assert first_bar_to_second() == pytest.approx(6 / 3, abs=0.05)
    expect(page.locator("#stats .legend").first).to_contain_text("<b>Bird</b>")
    edit(cards, "Owl,6", "Owl,9")
    expect(page.locator("#stats h2")).to_contain_text("12 cards")
    assert first_bar_to_second() == pytest.approx(9 / 3, abs=0.05)
    assert len({server.get(address).headers["content-security-policy"] for address in ("/", "/stats")}) == 1


def test_a_hand_is_drawn_from_every_copy_and_each_order_is_as_likely(preview, visit, tmp_path):
    page = visit(preview(write(tmp_path, {"cards.csv": CARDS}) / "cards.csv"), "?tab=hands")
    names = page.locator("#hand .name")
    expect(page.locator("#pile")).to_have_text("5 cards in the hand, 4 left to draw")
    dealt = names.all_inner_texts()
    for _ in range(4):
        page.get_by_role("button", name="Draw a card").click()
    assert (names.all_inner_texts()[:5], Counter(names.all_inner_texts())) == (dealt, {"Owl": 6, "Stoat": 2, "Ox": 1})
    expect(page.get_by_role("button", name="Draw a card")).to_be_disabled()
    page.get_by_label("Hand of").fill("2")
    expect(page.locator("#hand img")).to_have_count(2)
    page.locator("#hand .tile").first.click()
    expect(page.get_by_role("dialog", name=names.first.inner_text())).to_be_visible()
    # Three cards take a choice among three and then one between two, so these are all the ways.
    orders = page.evaluate("""async () => {
      const { shuffled } = await import("/page/hands.js");
      const ways = [0.1, 0.5, 0.9].flatMap((first) => [[first, 0.2], [first, 0.7]]);
      return ways.map((rolls) => shuffled("abc", () => rolls.shift()).join(""));
    }""")
    assert sorted(orders) == ["abc", "acb", "bac", "bca", "cab", "cba"]


def test_pointing_shows_an_elements_box_line_and_shrunken_size(preview, visit, moths):
    line = edit(moths / "templates/spell.yaml", "height: 10}", "height: 10, size: 20, min_size: 5, lines: 1}")
    edit(moths / "spells.csv", "glow,Glow", "glow,The glow of a lamp on a summer night")
    page = visit(preview(moths))
    label, face = page.get_by_role("tooltip"), page.locator("#detail .face").first

    def point_at_the_name():
        expect(page.locator("#detail-elements li").first).to_be_attached()
        paper = face.bounding_box()
        mm = paper["width"] / 63.5
        page.mouse.move(paper["x"] + 50 * mm, paper["y"] + 16 * mm)
        box = page.locator(".pointed").evaluate("(path) => path.getBoundingClientRect().toJSON()")
        return [length / mm for length in (box["x"] - paper["x"], box["y"] - paper["y"], box["width"], box["height"])]

    page.locator(".tile").first.click()
    assert point_at_the_name() == pytest.approx([8, 8, 47, 10], abs=0.3)
    expect(label.locator("code")).to_have_text(f"templates/spell.yaml:{line}")
    # 36 letters of about half an em in 47 mm, which is 133 pt.
    assert 6.5 < float(re.search(r"shrank from 20 to ([\d.]+) pt", label.inner_text())[1]) < 9
    page.keyboard.press("ArrowRight")
    point_at_the_name()
    expect(label.locator("span")).to_have_text("47 × 10 mm · 20 pt")
