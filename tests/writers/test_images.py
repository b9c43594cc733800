"""Images in a PDF: exact where they print at a sane resolution, and resampled where they are far finer."""

import random
from io import BytesIO

import pypdf
import pytest
from PIL import Image

from games import picture
from prints import colour_at


def images_in(kit):
    return [image.image for image in pypdf.PdfReader(kit.folder / "cards.pdf", strict=True).pages[0].images]


def test_every_sample_of_a_png_is_kept(game, build):
    noise = Image.frombytes("RGBA", (37, 23), random.Random(1).randbytes(37 * 23 * 4))
    noise.save(packed := BytesIO(), "PNG")
    [embedded] = images_in(build(game("[{image: a.png, width: 4}]", files={"a.png": packed.getvalue()})))
    assert embedded.tobytes() == noise.tobytes()


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    ("pixels", "flags", "kept"), [(880, [], 880), (1200, [], 600), (1200, ["--full-resolution"], 1200)]
)
def test_art_far_above_600_dpi_is_resampled_unless_told_not_to(game, build, kind, pixels, flags, kept):
    files = {"a.png": picture(kind, (pixels, pixels // 2))}
    kit = build(game("{zoom: 2, elements: [{image: a.png, width: 0.5in, height: 0.25in}]}", files=files), *flags)
    [embedded] = images_in(kit)
    assert embedded.size == (kept, kept // 2)
    assert [colour_at(kit.face(), x, 6) for x in (12, 13.5)] == ["red", "blue"]


def test_one_image_at_two_sizes_is_sharp_at_both(game, build):
    template = "[{image: a.png, width: 0.5in, height: 10}, {image: a.png, y: 20, width: 2in}]"
    kit = build(game(template, files={"a.png": picture(size=(1200, 600))}))
    assert sorted(image.width for image in images_in(kit)) == [300, 1200]
