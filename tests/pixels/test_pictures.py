"""Images, icons, and pictures of cards."""

from io import BytesIO

import pytest
from PIL import Image

from pixels.drawn import INK, box, clipped, disc, gradient, line, polygon, svg_file, tag
from pixels.gallery import Gallery, at, rect

PLACE = at(5, 5, 30, 20)
STORED = ("red", "lime", "blue", "black")
# Where EXIF says that the stored corners go: those then at the top left, top right, bottom left and bottom right.
TURNS = {1: "0123", 2: "1032", 3: "3210", 4: "2301", 5: "0213", 6: "2031", 7: "3120", 8: "1302"}
# Each is drawn from an SVG file of 30 × 20 units, and must look as resvg draws that file.
SIMPLE_SVGS = {
    "caps": "".join(
        line(f"M5 {y}H25", "red", 4, stroke_linecap=cap) for y, cap in [(4, "butt"), (10, "round"), (16, "square")]
    ),
    "joins": "".join(
        line(f"M{x} 17l3 -10l3 10", "red", 3, stroke_linejoin=join)
        for x, join in [(2, "miter"), (12, "round"), (22, "bevel")]
    ),
    "a corner too sharp to mitre": line("M4 19l2 -10l2 10", "red", 3),
    "a higher mitre limit": line("M4 19l2 -10l2 10", "red", 3, stroke_miterlimit=10),
    "even-odd": tag("path", d="M1 1H13V19H1ZM4 4H10V16H4Z", fill_rule="evenodd", fill="red")
    + tag("path", d="M16 1H28V19H16ZM19 4H25V16H19Z", fill="blue"),
    "even-odd with an outline": tag(
        "path", d="M2 2H28V18H2ZM8 6H22V14H8Z", fill_rule="evenodd", fill="red", stroke="blue"
    ),
    "opacities": tag("g", box(1, 1, 10, 10), box(6, 6, 10, 10, "blue"), opacity=0.5)
    + box(18, 1, 10, 8, fill_opacity=0.3)
    + line("M18 15H28", "blue", 4, stroke_opacity=0.6),
    "transforms": box(0, 0, 4, 2, transform="translate(3 2) scale(2 3)")
    + box(18, 3, 8, 3, "blue", transform="rotate(30 22 4)")
    + box(0, 12, 6, 6, "lime", transform="skewX(20)")
    + box(0, 0, 6, 4, "black", transform="matrix(1 0.3 0 1 20 12)"),
    "shapes": disc(4, 4, 3)
    + tag("ellipse", cx=15, cy=4, rx=6, ry=3)
    + box(2, 10, 10, 8, "blue", rx=3)
    + polygon((15, 10), (21, 10), (15, 18))
    + tag("polyline", points="23 10 28 14 23 18", fill="none", stroke="teal")
    + tag("line", x1=24, y1=1, x2=28, y2=7, stroke="blue"),
    "inherited paint": tag(
        "g",
        tag("circle", cx=8, cy=10, r=5),
        tag("circle", cx=22, cy=10, r=5, style="fill: lime"),
        fill="red",
        stroke="blue",
    ),
}
OTHER_SVGS = {
    "a gradient": gradient("red", "blue", x1=0, y1=0, x2=30, y2=0) + box(0, 0, 30, 20, "url(#g)"),
    "dashes": box(0, 0, 30, 20, "white") + line("M0 10H30", "red", 4, stroke_dasharray="4 2"),
    "a clip": box(0, 0, 30, 20, "white") + clipped(disc(15, 10, 8), box(0, 0, 15, 20)),
}
SVGS = SIMPLE_SVGS | OTHER_SVGS


def photo(kind, colours=STORED, mode="RGB", turn=1, **options):
    """Twice as wide as high, with a colour in each quarter."""
    image = Image.new(mode, (512, 256))
    for index, colour in enumerate(colours):
        image.paste(Image.new(mode, (256, 128), colour), (index % 2 * 256, index // 2 * 128))
    exif = Image.Exif()
    exif[0x0112] = turn
    image.save(buffer := BytesIO(), kind, exif=exif, **options)
    return buffer.getvalue()


def quarters(x, y, width, height, colours=STORED):
    return "".join(
        box(x + index % 2 * width / 2, y + index // 2 * height / 2, width / 2, height / 2, colour)
        for index, colour in enumerate(colours)
    )


def image(name, **properties):
    return [{"image": name, **PLACE, **properties}]


def turned(turn):
    colours = [STORED[int(corner)] for corner in TURNS[turn]]
    return quarters(5, 7.5, 30, 15, colours) if turn <= 4 else quarters(15, 5, 10, 20, colours)


def replica(x, y, *content):
    """A card of 60 × 80 mm at a quarter of its size, with round corners and a faint edge."""
    edge = box(x, y, 15, 20, "none", rx=0.625, stroke="black", stroke_opacity=0.35, stroke_width=0.15)
    return clipped(box(x, y, 15, 20, rx=0.625), box(x, y, 15, 20, "white"), *content) + edge


GREYS = ("#333333", "#999999", "#cccccc", "black")
GLASS = ("#ff0000ff", "#ff000000", "#0000ff66", "#000000ff")
FILES = {
    **{f"art/turn-{turn}.jpg": photo("JPEG", turn=turn, quality=95, subsampling=0) for turn in TURNS},
    **{f"art/turned-{turn}.png": photo("PNG", turn=turn) for turn in (2, 6)},
    **{f"art/drawing-{index}.svg": svg_file(content, "0 0 30 20") for index, content in enumerate(SVGS.values())},
    "art/plain.png": photo("PNG"),
    "art/glass.png": photo("PNG", GLASS, "RGBA"),
    "art/grey.jpg": photo("JPEG", GREYS, "L", quality=95),
    **{f"art/rare.{kind}": photo(kind.upper()) for kind in ("gif", "bmp", "tiff")},
    "art/turned.tiff": photo("TIFF", turn=6),
    "art/rare.avif": photo("AVIF", quality=100, subsampling="4:4:4"),
    "art/turned.avif": photo("AVIF", turn=6, quality=100, subsampling="4:4:4"),
    "art/web.webp": photo("WEBP", lossless=True),
    "art/wedge.svg": svg_file(polygon((10, 20), (13, 20), (10, 22), fill="currentColor"), "10 20 3 2"),
    "art/spill.svg": svg_file(box(-10, -10, 25, 50), "0 0 30 20"),
    "templates/front.yaml": [rect("{{ hue }}", height=40), rect("black", **at(-20, 60, 40, 8))],
    "templates/back.yaml": [rect("blue", width=20)],
}
REAL_CARDS = [{"id": "unused", "hue": "teal", "count": 0}, {"id": "one", "hue": "red"}, {"id": "two", "hue": "lime"}]
DECKS = {
    "real": {"template": "front", "back": "back", "size": "60x80", "cards": REAL_CARDS},
    "disc": {"template": "back", "size": 40, "shape": "round", "cards": [{"id": "disc"}]},
}

CASES = {
    "a PNG": (image("plain.png"), quarters(5, 7.5, 30, 15)),
    "contain": (image("plain.png", fit="contain", height=10), quarters(10, 5, 20, 10)),
    "a picture that bleeds": (
        [{"image": "plain.png", **at(25, 5, 20, 10), "bleed": True}],
        quarters(25, 5, 20, 10),
    ),
    "cover": (image("plain.png", fit="cover"), clipped(box(5, 5, 30, 20), quarters(0, 5, 40, 20))),
    "cover keeps the picture's shape": (
        image("wedge.svg", fit="cover", height=10),
        polygon((5, 5), (27.5, 5), (12.5, 15), (5, 15), fill=INK),
    ),
    "stretch": (image("plain.png", fit="stretch"), quarters(5, 5, 30, 20)),
    "a picture's radius": (image("plain.png", radius=5), clipped(box(5, 7.5, 30, 15, rx=5), quarters(5, 7.5, 30, 15))),
    "a flipped picture": (image("plain.png", flip=True), turned(2)),
    "a faded picture": (image("plain.png", opacity=0.4), tag("g", quarters(5, 7.5, 30, 15), opacity=0.4)),
    "a see-through PNG": (
        [rect("yellow"), *image("glass.png")],
        box(0, 0, 40, 30, "yellow") + quarters(5, 7.5, 30, 15, GLASS),
    ),
    "a grey JPEG": (image("grey.jpg"), quarters(5, 7.5, 30, 15, GREYS)),
    **{f"a {kind}": (image(f"rare.{kind}"), quarters(5, 7.5, 30, 15)) for kind in ("gif", "bmp", "tiff", "avif")},
    **{f"a turned {kind}": (image(f"turned.{kind}"), turned(6)) for kind in ("tiff", "avif")},
    "a WebP": (image("web.webp"), quarters(5, 7.5, 30, 15)),
    **{f"a JPEG with EXIF turn {turn}": (image(f"turn-{turn}.jpg"), turned(turn)) for turn in TURNS},
    **{f"a PNG with EXIF turn {turn}": (image(f"turned-{turn}.png"), turned(turn)) for turn in (2, 6)},
    "a blank image": (image(""), ""),
    "fallback": (image("missing.png", fallback="plain.png"), quarters(5, 7.5, 30, 15)),
    "no need of the fallback": (image("plain.png", fallback="wedge"), quarters(5, 7.5, 30, 15)),
    "an icon is in ink": ([{"icon": "wedge", **PLACE}], polygon((5, 5), (35, 5), (5, 25), fill=INK)),
    "one icon in two colours, as wide as its height asks": (
        [
            {
                "row": [{"icon": "wedge", "height": 6, "colour": colour} for colour in ("red", "blue")],
                "items": "start",
                **PLACE,
            }
        ],
        polygon((5, 5), (14, 5), (5, 11)) + polygon((14, 5), (23, 5), (14, 11), fill="blue"),
    ),
    "an SVG ends at its viewBox": (image("spill.svg"), box(5, 5, 15, 20)),
    **{
        f"an SVG with {name}": (image(f"drawing-{index}.svg"), tag("g", content, transform="translate(5 5)"))
        for index, (name, content) in enumerate(SVGS.items())
    },
    "a deck's first card": (
        [{"card": "real", **PLACE}],
        replica(12.5, 5, box(12.5, 5, 15, 10), box(12.5, 20, 5, 2, "black")),
    ),
    "a card by its id, which hides what is under it": (
        [rect("yellow", y=16), {"card": "real/two", "side": "front", **at(5, 5, 15, 20)}],
        box(0, 16, 40, 14, "yellow") + replica(5, 5, box(5, 5, 15, 10, "lime"), box(5, 20, 5, 2, "black")),
    ),
    "a card's back": (
        [{"card": "real/one", "side": "back", **at(5, 5, 15, 20)}],
        replica(5, 5, box(5, 5, 5, 20, "blue")),
    ),
    "a round card": (
        [{"card": "disc", **PLACE}],
        clipped(disc(20, 15, 10), box(10, 5, 10, 20, "blue"))
        + disc(20, 15, 10, "none", stroke="black", stroke_opacity=0.35, stroke_width=0.15),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("pictures"), CASES, files=FILES, decks=DECKS)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)


@pytest.mark.parametrize("name", SIMPLE_SVGS)
def test_a_simple_svg_stays_a_vector(gallery, name):
    """Otherwise its case would test resvg, and not the writers."""
    assert "<image" not in gallery.svg_text(f"an SVG with {name}")
