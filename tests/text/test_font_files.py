import pytest

from pnpkit.text import families

FONT = next(family for family in families.packaged() if family.name == "Lilita One").files[0].path.read_bytes()


def without(table):
    return FONT.replace(table, b"zzzz", 1)


@pytest.mark.parametrize("name", ["Lilita One", "title.ttf"])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (FONT[:40], "cut short"),
        (FONT[: len(FONT) // 2], "cut short"),
        (without(b"loca"), "damaged"),
        (without(b"hmtx"), "damaged"),
        (without(b"cmap"), "damaged"),
        (FONT.replace(b"post", b"\xffost", 1), "damaged"),
        (b"<html>Not found</html>", "not a font"),
    ],
    ids=range(7),
)
def test_check_refuses_a_damaged_font(game, problems, name, data, words):
    [problem] = problems(game(f"[{{text: Owl, inset: 5, font: {name}}}]", files={"fonts/title.ttf": data}))
    assert (problem["severity"], problem["code"], problem["file"][-9:]) == ("error", "font", "title.ttf")
    assert words in problem["message"]


def test_a_whole_font_passes(game, build):
    kit = build(game("[{text: Owl, inset: 5, font: title.ttf}]", files={"fonts/title.ttf": FONT}))
    assert kit.words() == "Owl"


def test_a_font_with_a_changed_outline_gets_a_warning(game, problems):
    start = int.from_bytes(FONT[FONT.index(b"glyf") + 8 :][:4])
    data = bytearray(FONT)
    data[start + 3] ^= 1
    [problem] = problems(game("[{text: Owl, inset: 5, font: title.ttf}]", files={"fonts/title.ttf": bytes(data)}))
    assert (problem["severity"], problem["code"]) == ("warning", "font-checksum")
