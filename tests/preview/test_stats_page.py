"""The page that `stats --html` writes, in Chromium."""

import pytest

from games import edit, write

CARDS = """
    Name,Count,Type,Cost,Power,Gold,Keywords
    Owl,8,Creature,1,1,"1,200",Flying
    <b>Bold</b> & co,2,Creature,2,2,300,<i>x</i>
    Stoat,1,Creature,2,3,300,
    Gust,1,<u>Spell</u>,2,,,
    Ox,2,Creature,4,4,900,
    Supercalifragilisticexpialidociousness,1,Creature,5,5,100,Supercalifragilisticexpiali
    ثعلب,1,Creature,1,9,"90,000",
    """


@pytest.fixture
def page(browser, run, tmp_path):
    """The stats of a deck that had half as many Owls."""
    write(tmp_path, {"new.csv": CARDS, "old.csv": CARDS})
    edit(tmp_path / "old.csv", "Owl,8", "Owl,4")
    assert run("stats", "new.csv", "--against", "old.csv", "--html", "stats.html").exit_code == 0
    opened, requests = browser.new_page(), []
    opened.on("request", lambda request: requests.append(request.url))
    opened.goto((tmp_path / "stats.html").as_uri())
    yield opened
    opened.close()
    assert len(requests) == 1


def test_bars_are_as_tall_as_their_counts(page):
    cost = page.locator(".curves figure").first
    heights = [bar.bounding_box()["height"] for bar in cost.locator(".bar").all()]
    assert [9 * height / heights[0] for height in heights] == pytest.approx([9, 4, 0, 2, 1], abs=0.05)
    creatures, spells = (part.bounding_box()["height"] for part in cost.locator(".bar").nth(1).locator("i").all())
    assert creatures / spells == pytest.approx(3, abs=0.05)
    assert cost.locator("s").bounding_box()["height"] / heights[0] == pytest.approx(5 / 9, abs=0.01)
    assert "12 → 16" in page.locator(".moved").inner_text()


def test_a_cheap_card_is_under_the_line_and_a_dear_one_over_it(page):
    field = page.locator(".field").bounding_box()
    pins = page.locator(".field .pin").all()
    assert pins
    for pin in pins:
        box = pin.bounding_box()
        across = (box["x"] + box["width"] / 2 - field["x"]) / field["width"]
        up = 1 - (box["y"] + box["height"] / 2 - field["y"]) / field["height"]
        assert (up < across) == ("cheap" in pin.get_attribute("class"))


def test_text_stays_text_and_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    words = page.locator("main").inner_text()
    assert [text for text in ("<b>Bold</b> & co", "<i>x</i>", "<u>Spell</u>", "ثعلب") if text not in words] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 340
