"""Follow a real box through a run of edits and patches, doing what each slip says, by what is on the paper."""

import random
from collections import Counter

import pytest

import pnpkit
from games import write
from prints import Kit, cut

NAMES = ("Lamp", "Net", "Jar")
TEMPLATES = {
    "templates/card.yaml": "[{text: '{{ name }} {{ text }}', inset: 5, fill: '{{ hue }}'}]",
    "templates/back.yaml": "[{text: '{{ rear }}', inset: 5}]",
    "templates/score.yaml": "{for: word in values.sheets, elements: [{text: '{{ word }}', inset: 20}]}",
}


class Designer:
    def __init__(self, folder, rng):
        self.folder, self.rng = folder, rng
        self.cards = {(deck, name): self.new_card() for deck in "ab" for name in NAMES}
        self.chapters, self.sheets = ["One", "Two", "Three"], ["Scores"]

    def new_card(self):
        pick = self.rng.choice
        fields = {"text": pick(["Glow", "Trap"]), "rear": pick(["Day", "Night"]), "hue": pick(["wheat", "pink"])}
        return fields | {"count": pick([0, 1, 1, 2]), "tags": pick(["", "", "promo"])}

    def edit(self):
        for key in self.rng.sample(sorted(self.cards), 2):
            self.cards[key] = self.new_card()
        for pages in (self.chapters, self.sheets):
            change = self.rng.choice(["none", "word", "add", "drop"])
            if change == "word":
                pages[self.rng.randrange(len(pages))] += "x"
            elif change == "add":
                pages.append("More")
            elif change == "drop" and len(pages) > 1:
                pages.pop()

    def save(self):
        decks = {deck: {"template": "card", "back": "back", "size": "mini", "cards": []} for deck in "ab"}
        for (deck, name), fields in self.cards.items():
            decks[deck]["cards"].append({"name": name, **fields})
        for deck in decks.values():
            deck["cards"] += [
                {"name": "Moth", "hue": "white", "rear": "Day"},
                {"name": "Gift", "hue": "white", "rear": "Day", "tags": "promo"},
            ]
        game = {"decks": decks, "rules": "rules.md", "score_sheets": "score", "values": {"sheets": self.sheets}}
        # Each tall figure takes a page of its own.
        rules = "\n\n".join(f"![{chapter}](tall)" for chapter in self.chapters)
        tall = "[{shape: rect, fill: wheat, height: 150}]"
        return write(
            self.folder / "g", {"game.yaml": repr(game), "rules.md": rules, "templates/tall.yaml": tall, **TEMPLATES}
        )

    def flags(self):
        choices = {
            "cards": [f"{self.rng.choice('ab')}/{self.rng.choice(NAMES).lower()}", "Moth"],
            "decks": [self.rng.choice("ab")],
            "layout": self.rng.choice(["duplex", "manual", "gutterfold", "fronts"]),
            "low_ink": self.rng.choice([True, False]),
            "without": self.rng.choice([["promo"], []]),
            "boxes": ["a"],
            "flip": "short",
            "bleed": 2,
            "paper": self.rng.choice(["a5", "150x215"]),
            "draft": True,
        }
        return dict(self.rng.sample(sorted(choices.items()), self.rng.randint(0, 3)))


def cards_of(kit):
    """Each printed card: its deck and id, its front's words and colours, and its back's words."""
    fronts, backs = kit.placed(), {(p["deck"], p["id"]) for p in kit.placed("back")}
    cards = []
    for place in fronts:
        which = {"deck": place["deck"], "id": place["id"]}
        middle = cut(kit.cards.image(place["page"], 1), place, 1).getpixel((22, 30))
        back = kit.words(side="back", **which) if (place["deck"], place["id"]) in backs else None
        cards.append(
            (place["deck"], place["id"], (kit.words(**which), middle, kit.manifest["options"]["low_ink"]), back)
        )
    return cards


def sheets_of(kit, file, numbers=None):
    """Each sheet of paper, as the text and size of its pages by their numbers."""
    if file not in kit.manifest["files"]:
        return []
    pdf = kit[file.removesuffix(".pdf")]
    pages = [(n, (pdf.text(i), pdf.size(i))) for i, n in enumerate(numbers or range(1, len(pdf) + 1), 1)]
    step = 2 if b"DuplexFlip" in (kit.folder / file).read_bytes() else 1
    return [dict(pages[start : start + step]) for start in range(0, len(pages), step)]


@pytest.mark.parametrize("seed", range(8))
def test_a_chain_of_patches_with_any_flags_ends_in_the_new_kit(tmp_path, seed):
    designer = Designer(tmp_path, random.Random(seed))

    def built(output, **options):
        return [Kit(kit.folder) for kit in pnpkit.build(designer.save(), output=tmp_path / output, **options)]

    [last] = built("first", paper="a5")
    box = cards_of(last)
    paper = {file: sheets_of(last, file) for file in ("rules.pdf", "score-sheets.pdf")}
    steps = [designer.flags() for _ in range(3)] + [{"layout": "duplex"}]
    for step, flags in enumerate(steps):
        designer.edit()
        for patch in built(f"patch-{step}", since=last.folder, **flags):
            slip = patch.manifest["patch"]
            for swap in slip["take_out"]:
                for _ in range(swap["count"]):
                    box.remove(next(card for card in box if card[:2] == (swap["deck"], swap["id"])))
            box += cards_of(patch)
            # A card that a look-alike stands in for is known by the manifest's name from here on.
            box = renamed(box, patch)
            for file, sheets in paper.items():
                replaced = slip["replace_pages"].get(file, [])
                gone = {*replaced, *slip["discard_pages"].get(file, [])}
                kept = [sheet for sheet in sheets if gone.isdisjoint(sheet)]
                paper[file] = kept + sheets_of(patch, file, replaced)
            assert ("box.pdf" in patch.manifest["files"]) == ("boxes" in flags)
            last = patch

    options = last.manifest["options"]
    [wanted] = built("wanted", **{key: options[key] for key in ("paper", "low_ink", "without")})
    assert Counter(card[2:] for card in box) == Counter(card[2:] for card in cards_of(wanted))
    for file, sheets in paper.items():
        pages = sorted(page for sheet in sheets for page in sheet.items())
        assert pages == [page for sheet in sheets_of(wanted, file) for page in sheet.items()]


def renamed(box, patch):
    listed = [(deck, card) for deck, cards in patch.manifest["decks"].items() for card in cards]
    places = Counter({(deck, card["id"]): card["count"] for deck, card in listed})
    assert places.total() == len(box)
    staying, spare = [], []
    for card in box:
        (staying if places[card[:2]] > 0 else spare).append(card)
        places[card[:2]] -= 1
    for deck, card_id in places.elements():
        card = next(card for card in spare if card[1] == card_id)
        spare.remove(card)
        staying.append((deck, card_id, *card[2:]))
    return staying


def test_a_card_patch_leaves_the_rest_of_the_box_on_record(game, build):
    template = "[{text: '{{ name }} {{ text }}', inset: 5}]"
    first = build(game(template, "name,text\nLamp,a\nNet,b\nJar,c\n"))
    name = game(template, "name,text\nLamp,x\nNet,y\nJar,c\n")
    second = build(name, "--since", first.folder, "--card", "lamp")
    third = build(name, "--since", second.manifest["kit"]).manifest
    assert [[swap["id"] for swap in third["patch"][key]] for key in ("take_out", "put_in")] == [["net"], ["net"]]
    assert third["kit"] == build(name).manifest["kit"]


def test_a_patch_says_when_a_deck_outgrows_its_box(game, build):
    template = "[{text: '{{ name }}', inset: 5}]"
    first = build(game(template), "--box", "d")
    name = game(template, "name,count\nLamp,30\n")
    assert "box.pdf" not in build(name, "--since", first.folder, expected=["old-box"]).manifest["files"]
    assert "30 cards" in build(name, "--since", first.folder, "--box", "d")["box"].text()
