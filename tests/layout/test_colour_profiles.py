"""The expected colours come from coloraide's own arithmetic for each space, and the profiles are built here."""

import base64
import struct
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from coloraide import Color
from PIL import Image, ImageCms, PngImagePlugin

from pnpkit.layout.art.rasters import open_raster

STORED = (96, 159, 78)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
D50 = (0.9642, 1, 0.8249)


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(space, tags, kind=b"mntr", connection=b"XYZ "):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50), **tags}
    start, table, bodies = 132 + 12 * len(tags), b"", b""
    for name, body in tags.items():
        table += name + struct.pack(">II", start + len(bodies), len(body))
        bodies += body + bytes(-len(body) % 4)
    head = struct.pack(">I4xI4s4s4s12x4s28x", start + len(bodies), 0x02100000, kind, space, connection, b"acsp")
    return (head + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + bodies


def curve(light):
    return b"curv\0\0\0\0" + struct.pack(">I256H", 256, *(round(65535 * light(step / 255)) for step in range(256)))


def rgb_profile(space):
    tags = {}
    for letter, primary in zip(b"rgb", ([1, 0, 0], [0, 1, 0], [0, 0, 1]), strict=True):
        tags[bytes([letter]) + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(*Color(space, primary).convert("xyz-d50").coords())
        tags[bytes([letter]) + b"TRC"] = curve(lambda level: Color(space, [level] * 3).luminance())
    return profile(b"RGB ", tags)


def press_profile():
    """A press on which the cyan plate prints #28a046, and the black plate black."""
    corners = b""
    for cyan, _, _, black in product((0, 1), repeat=4):
        light, a, b = Color("black" if black else "#28a046" if cyan else "white").convert("lab").coords()
        corners += bytes((round(light * 2.55), round(a + 128), round(b + 128)))
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + corners + ramp * 3
    return profile(b"CMYK", {b"A2B0": table}, b"prtr", b"Lab ")


def saved(kind, colour=STORED, mode="RGB", chunks=(), **options):
    notes = PngImagePlugin.PngInfo()
    for name, numbers in chunks:
        notes.add(name, b"".join(struct.pack(">I", round(number * 100_000)) for number in numbers))
    Image.new(mode, (480, 640), colour).save(buffer := BytesIO(), kind, quality=98, pnginfo=notes, **options)
    return buffer.getvalue()


def in_srgb(space, colour=STORED):
    return [255 * part for part in Color(space, [level / 255 for level in colour]).convert("srgb").coords()]


ADOBE = rgb_profile("a98-rgb")
ADOBE_CHUNKS = [(b"gAMA", [1 / 2.2]), (b"cHRM", (0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06))]
LINEAR_GREY = profile(b"GRAY", {b"kTRC": curve(lambda level: level)})
CONVERTED = {
    "adobe.jpg": (saved("JPEG", icc_profile=ADOBE), in_srgb("a98-rgb")),
    "p3.png": (saved("PNG", icc_profile=rgb_profile("display-p3")), in_srgb("display-p3")),
    "adobe.webp": (saved("WEBP", icc_profile=ADOBE, lossless=True), in_srgb("a98-rgb")),
    "grey.jpg": (saved("JPEG", 60, "L", icc_profile=LINEAR_GREY), in_srgb("srgb-linear", [60] * 3)),
    "gamma.png": (saved("PNG", chunks=[(b"gAMA", [1])]), in_srgb("srgb-linear")),
    "primaries.png": (saved("PNG", chunks=ADOBE_CHUNKS), in_srgb("a98-rgb")),
    "press.jpg": (saved("JPEG", (255, 0, 0, 0), "CMYK", icc_profile=press_profile()), (0x28, 0xA0, 0x46)),
    "veiled.png": (
        saved("PNG", (*STORED, 128), "RGBA", icc_profile=ADOBE),
        [(level + 255) / 2 for level in in_srgb("a98-rgb")],
    ),
}


def printed(kit):
    return kit.face().getpixel((120, 160))


@pytest.mark.parametrize("name", CONVERTED)
def test_an_image_prints_in_the_colours_of_its_profile(game, build, name):
    data, colour = CONVERTED[name]
    assert printed(build(game(f"[{{image: {name}}}]", files={name: data}))) == pytest.approx(colour, abs=6)


@pytest.mark.parametrize(
    "link",
    ["adobe.jpg", "data:img/png;base64," + base64.encodebytes(CONVERTED["adobe.jpg"][0]).decode()],
    ids=["linked", "embedded"],
)
def test_so_does_one_inside_an_svg(game, build, link):
    svg = f'<svg viewBox="0 0 6 8"><image href="{link}" width="6" height="8"/></svg>'
    kit = build(game("[{image: a.svg}]", files={"a.svg": svg, "adobe.jpg": CONVERTED["adobe.jpg"][0]}))
    assert printed(kit) == pytest.approx(in_srgb("a98-rgb"), abs=6)


def test_cmyk_with_no_profile_prints_as_process_inks_and_says_so(game, build):
    files = {"a.jpg": saved("JPEG", (255, 0, 0, 0), "CMYK")}
    kit = build(game("[{image: a.jpg}]", files=files), expected=["image-colours"])
    assert printed(kit) == pytest.approx((0x00, 0xAE, 0xEF), abs=6)


@pytest.mark.parametrize("icc", [ADOBE[:150], press_profile()], ids=["damaged", "for CMYK"])
def test_a_profile_that_cannot_be_used_is_reported(game, build, icc):
    kit = build(game("[{image: a.png}]", files={"a.png": saved("PNG", icc_profile=icc)}), expected=["image-colours"])
    assert printed(kit) == STORED


def test_an_srgb_jpeg_goes_in_as_it_is(game, build):
    data = saved("JPEG", icc_profile=SRGB)
    assert data in (build(game("[{image: a.jpg}]", files={"a.jpg": data})).folder / "cards.pdf").read_bytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_only_a_profile_that_changes_the_print_changes_the_digest(kind):
    files = [
        saved(kind),
        saved(kind, icc_profile=SRGB),
        saved(kind, chunks=ADOBE_CHUNKS[:1]),
        saved(kind, icc_profile=ADOBE),
    ]
    plain, *alike, adobe = (open_raster(Path("a"), data, []).digest for data in files)
    assert alike == [plain, plain]
    assert adobe != plain
