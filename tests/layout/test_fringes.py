"""A picture's hidden pixels don't show at its edge."""

from io import BytesIO

from PIL import Image, ImageDraw


def test_a_resampled_white_picture_leaves_white_paper_white(game, build):
    image = Image.new("RGBA", (1000, 1000))
    ImageDraw.Draw(image).ellipse((100, 100, 900, 900), fill="white")
    image.save(packed := BytesIO(), "PNG")
    template = "[{image: dot.png, x: 20, y: 20, width: 10, height: 10}, {text: Dot, x: 5, y: 60}]"
    face = build(game(template, files={"art/dot.png": packed.getvalue()})).face()
    assert face.convert("L").crop((70, 70, 130, 130)).getextrema()[0] >= 250
