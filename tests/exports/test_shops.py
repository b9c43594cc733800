"""The Game Crafter's products, and what each export says that it left out."""

import pytest

PLAIN = "background: red"
FACE = "d-lamp[[]face].png"


@pytest.mark.parametrize(
    ("size", "shape", "pixels", "product"),
    [
        ("jumbo", "rectangle", (1125, 1725), "jumbo"),
        ("square", "rectangle", (900, 900), "Euro square"),
        ("3.5x3.5in", "rectangle", (1125, 1125), "square"),
        ("3.5x3.5in", "round", (1125, 1125), "circle"),
        ("3.75x3.25in", "hex", (1200, 1050), "hex"),
        ("3.25x3.75in", "hex", (1200, 1050), "hex"),
    ],
)
def test_the_game_crafter_has_these_cards(game, export, size, shape, pixels, product):
    done = export(game(PLAIN, deck=f"back: plain, shape: {shape}"), "--to", "gamecrafter", "--size", size)
    image = done.image(FACE)
    assert (image.size, image.getpixel((0, 0)), done.said("shop")) == (pixels, (255, 0, 0), [])
    assert done.table("order.csv") == [{"component": "d", "product": product, "quantity": "1"}]


def with_chits(game, size):
    pieces = f"pieces:\n  coin: {{cards: [{{id: one, count: 9}}], size: {size}, shape: round, template: card}}"
    return game(PLAIN, deck="back: plain", top=pieces), "--to", "gamecrafter", "--deck", "coin"


def test_a_piece_of_a_chits_size_is_a_chit(game, export):
    done = export(*with_chits(game, "0.75in"))
    assert done.image("coin-one[[]face,9].png").size == (300, 300)
    assert (done.table("order.csv")[0]["product"], done.problems) == ("medium circle chit", [])


def test_a_piece_of_another_size_is_named_or_scaled(game, export):
    done = export(*with_chits(game, 23))
    [message] = done.said("left-out")
    assert "pnpkit knows no round size of 23 × 23 mm" in message and "'coin' is left out" in message
    assert not list(done.folder.glob("*.png"))
    scaled = export(*with_chits(game, 23), "--nearest").image("*.png")
    assert (scaled.size, scaled.getcolors()) == ((375, 375), [(375 * 375, (255, 0, 0))])


@pytest.mark.parametrize(
    ("to", "names"),
    [
        ("svg", ["the rules", "the score sheets"]),
        ("drivethrucards", ["'counter'", "'flag'", "the board", "the rules", "the score sheets"]),
        ("mpc", ["'counter'", "'flag'", "the board", "the rulebook", "the score sheets"]),
    ],
)
def test_an_export_names_what_it_left_out(export, to, names):
    words = ["--nearest"] if to != "svg" else []
    said = " ".join(export("bluff", "--to", to, *words).said("left-out"))
    assert [name for name in names if name not in said] == []
    assert ("the board" in said) == ("the board" in names)


def test_an_export_of_everything_names_nothing(game, export):
    assert export(game(PLAIN), "--to", "svg").problems == []


def test_a_board_and_a_booklet_have_the_shops_pixels(game, export):
    top = "boards: {map: {template: card, size: 10x5in}}\nrules: {file: rules.md, size: 3.5x5in}"
    made = game(PLAIN, deck="back: plain", top=top, files={"rules.md": "# Rules\n\nPlay.\n"})
    done = export(made, "--to", "gamecrafter", "--size", "poker")
    assert done.image("map-*").getcolors() == [(1575 * 3075, (255, 0, 0))]
    assert done.image("map-*").size == (1575, 3075)
    assert [done.image(f"rules-page-0{page}.png").size for page in (1, 2, 3, 4)] == 4 * [(1125, 1575)]
    assert [row["product"] for row in done.table("order.csv")] == ["poker", "half board", "medium booklet of 4 pages"]
    assert done.problems == []
