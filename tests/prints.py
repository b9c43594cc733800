"""Open what pnpkit wrote, and measure it. Lengths are in mm from the page's top left."""

import json
from functools import cached_property

import pypdfium2
from PIL import ImageStat

POINT = 25.4 / 72


class Pdf:
    def __init__(self, path):
        self.document = pypdfium2.PdfDocument(path.read_bytes())

    def __len__(self):
        return len(self.document)

    def size(self, page=1):
        return tuple(side * POINT for side in self.document[page - 1].get_size())

    def text(self, page=None):
        """With each run of white space as one space."""
        pages = self.document if page is None else [self.document[page - 1]]
        return " ".join(" ".join(one.get_textpage().get_text_range() for one in pages).split())

    def letters(self, page=1):
        """Each character, with the left, top, right and bottom of its ink."""
        text, height = self.document[page - 1].get_textpage(), self.size(page)[1]
        boxes = (text.get_charbox(index) for index in range(text.count_chars()))
        return [
            (text.get_text_range(index, 1), x0 * POINT, height - y1 * POINT, x1 * POINT, height - y0 * POINT)
            for index, (x0, y0, x1, y1) in enumerate(boxes)
            if x1 > x0
        ]

    def image(self, page=1, per_mm=4):
        return self.document[page - 1].render(scale=per_mm * POINT).to_pil().convert("RGB")


class Kit:
    def __init__(self, folder):
        self.folder = folder
        self.manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))

    def __getitem__(self, name):
        return Pdf(self.folder / f"{name}.pdf")

    @cached_property
    def cards(self):
        return self["cards"]

    def placed(self, side="front", **wanted):
        return [one for one in self.manifest["placements"] if wanted.items() | {("side", side)} <= one.items()]

    def face(self, side="front", per_mm=4, **wanted):
        """The first such card, cut out of its sheet and turned upright."""
        place = self.placed(side, **wanted)[0]
        return cut(self.cards.image(place["page"], per_mm), place, per_mm).rotate(place["rotation"], expand=True)

    def words(self, **wanted):
        """The text within the first such card's trim box."""
        place = self.placed(**wanted)[0]
        left, top, right, bottom = (side / POINT for side in edges(place))
        page = self.cards.document[place["page"] - 1]
        height = page.get_height()
        return " ".join(page.get_textpage().get_text_bounded(left, height - bottom, right, height - top).split())

    def letters(self, **wanted):
        """Like `Pdf.letters`, for an upright card and from its own corner."""
        place = self.placed(**wanted)[0]
        left, top, right, bottom = edges(place)
        return [
            (letter, x0 - left, y0 - top, x1 - left, y1 - top)
            for letter, x0, y0, x1, y1 in self.cards.letters(place["page"])
            if left <= x0 <= right and top <= y0 <= bottom and letter.strip()
        ]


def edges(place):
    return place["x"], place["y"], place["x"] + place["width"], place["y"] + place["height"]


def cut(image, place, per_mm=4):
    return image.crop([round(side * per_mm) for side in edges(place)])


def colour_at(image, x, y, per_mm=4):
    """The nearest of a few plain colours."""
    pixel = image.getpixel((int(x * per_mm), int(y * per_mm)))[:3]
    names = ("black", "blue", "green", "cyan", "red", "magenta", "yellow", "white")
    return names[sum(weight for weight, channel in zip((4, 2, 1), pixel, strict=True) if channel > 110)]


def ink(image):
    """The mean share of cyan, magenta and yellow."""
    return 1 - sum(ImageStat.Stat(image).mean) / (3 * 255)
