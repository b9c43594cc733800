"""The benchmark's decks. Every card is distinct, and its words come from a vocabulary of several thousand."""

import csv
import random
from io import BytesIO

VOCABULARY = 5000
TYPES = 8
ICONS = ("coin", "sword", "heart")


def _latin(rng):
    syllables = (rng.choice("bcdfghklmnprstvw") + rng.choice("aeiou") + rng.choice(["", "", *"lnrst"]) for _ in "123")
    return "".join(list(syllables)[: rng.choice((1, 2, 2, 2, 3, 3))])


def _arabic(rng):
    return "".join(rng.choices("ابتثجحخدذرزسشصضطظعغفقكلمنهوي", k=rng.randint(3, 7)))


def _japanese(rng):
    kanji = bytes((rng.randint(0xB0, 0xC4), rng.randint(0xA1, 0xFE))).decode("euc_jp")
    return kanji + "".join(
        rng.choices("あいうえおかきくけこさしすせそたちつてとなにのはまみるれをん", k=rng.randint(1, 3))
    )


# For each language: how to make a word, what stands between words, and what ends a sentence.
SCRIPTS = {"en": (_latin, " ", "."), "ar": (_arabic, " ", "."), "ja": (_japanese, "", "。")}


def _cards(count, language):
    """A title, a type and 10 to 25 words for each card."""
    rng = random.Random(count)
    make, space, _ = SCRIPTS[language]
    vocabulary = {}
    while len(vocabulary) < VOCABULARY:
        vocabulary[make(rng)] = None
    words = list(vocabulary)
    titles = {}
    while len(titles) < count:
        titles[space.join(rng.sample(words, 2)).title()] = None
    for title in titles:
        text = rng.choices(words, k=rng.randint(10, 25))
        yield title, rng.choice(words[:TYPES]).title(), text


def _write(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def write_deck(path, count, language="en", images=()):
    _, space, stop = SCRIPTS[language]
    rows = [[title, kind, space.join(words).capitalize() + stop] for title, kind, words in _cards(count, language)]
    if not images:
        return _write(path, ["name", "type", "text"], rows)
    return _write(
        path, ["name", "type", "text", "image"], [[*row, name] for row, name in zip(rows, images, strict=True)]
    )


def write_styled_deck(path, count):
    """Each card has two bold words, an icon and three stats. Every fifth has so much text that it must shrink."""
    rng = random.Random(count)
    rows = []
    for index, (title, kind, words) in enumerate(_cards(count, "en")):
        if index % 5 == 0:
            words += rng.choices(words, k=40 - len(words))
        for place in (0, len(words) // 2):
            words[place] = f"**{words[place]}**"
        words.insert(3, f":{rng.choice(ICONS)}:")
        rows.append([title, kind, " ".join(words) + ".", *(rng.randint(1, 9) for _ in range(3))])
    return _write(path, ["name", "type", "text", "cost", "attack", "health"], rows)


def write_paintings(folder, count, suffix):
    """Different pictures with soft shapes and a fine grain: PNGs of 1500 × 2100 that fade out at their edges, or
    JPEGs of 3000 × 4200 and about 2.6 MB."""
    from PIL import Image, ImageChops, ImageDraw, ImageFilter

    rng = random.Random(0)
    size = (1500, 2100) if suffix == "png" else (3000, 4200)
    grain = Image.frombytes("RGB", size, rng.randbytes(size[0] * size[1] * 3)).point(lambda level: level // 26)
    opacity = Image.new("L", (150, 210))
    ImageDraw.Draw(opacity).rounded_rectangle((8, 8, 142, 202), 20, fill=255)
    opacity = opacity.filter(ImageFilter.GaussianBlur(4)).resize(size, Image.Resampling.BILINEAR)
    names = [f"painting-{number}.{suffix}" for number in range(count)]
    for name in names:
        shapes = Image.frombytes("RGB", (30, 42), rng.randbytes(30 * 42 * 3)).resize(size, Image.Resampling.BILINEAR)
        painting = ImageChops.add(shapes, ImageChops.offset(grain, rng.randrange(size[0]), rng.randrange(size[1])))
        if suffix == "png":
            painting.putalpha(opacity)
        painting.save(folder / name, compress_level=1, quality=94)
    return names


def write_photos(folder, count):
    """Different JPEGs of 2 megapixels and about 200 KB."""
    from PIL import Image

    rng = random.Random(count)
    names = [f"photo-{number}.jpg" for number in range(count)]
    for name in names:
        noise = Image.frombytes("RGB", (88, 66), rng.randbytes(88 * 66 * 3))
        noise.resize((1632, 1224), Image.Resampling.BILINEAR).save(buffer := BytesIO(), "JPEG", quality=66)
        (folder / name).write_bytes(buffer.getvalue())
    return names
