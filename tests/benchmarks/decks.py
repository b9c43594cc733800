"""The benchmark's decks. Every card is distinct, and its words come from a vocabulary of several thousand."""

import csv
import random
from io import BytesIO

VOCABULARY = 5000
TYPES = 8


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


def write_deck(path, count, language="en", images=()):
    """A title, a type and 10 to 25 words on each card."""
    rng = random.Random(count)
    make, space, stop = SCRIPTS[language]
    vocabulary = {}
    while len(vocabulary) < VOCABULARY:
        vocabulary[make(rng)] = None
    words = list(vocabulary)
    titles = {}
    while len(titles) < count:
        titles[space.join(rng.sample(words, 2)).title()] = None
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "type", "text", *["image"] * bool(images)])
        for index, title in enumerate(titles):
            text = space.join(rng.choices(words, k=rng.randint(10, 25))).capitalize() + stop
            table.writerow([title, rng.choice(words[:TYPES]).title(), text, *images[index : index + 1]])
    return path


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
