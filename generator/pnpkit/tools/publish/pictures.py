"""The pictures for a download page: a cover, and a fanned hand."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.kit.options import is_named
from pnpkit.kit.pages import Pager
from pnpkit.problems import CallError, suggest
from pnpkit.units import Size

MOST_IN_HAND = 9

_IN_HAND = 5
# Each picture's name, its size in mm for its template, and its pixels to the mm.
_COVER = "cover", Size(126, 100), 10
_HAND = "hand", Size(160, 90), 12
# The share of each card's width that shows, and the degrees between two cards.
_SHOWING, _SHOWING_IF_WIDE = 0.62, 0.52
_STEP = 9
# Wide cards lie high and low by turns, by this share of their height, or each would hide the next one's words.
_STAGGER = 0.43
_WIDEST_SPREAD = 48


def pictures(pager: Pager, hand: Sequence[CardArt]) -> Iterator[tuple[str, bytes]]:
    from pnpkit.writers.png import Shot, pngs

    rtl = pager.context.translator.locale.rtl
    names = {"hand": _fan(hand, 2, rtl=rtl), "three": _fan(hand[-3:], 1.5, rtl=rtl)}
    for name, size, per_mm in (_COVER, _HAND) if hand else (_COVER,):
        for page in pager.pages(f"{name}-picture", size, f"the {name} picture", names)[:1]:
            [png] = pngs([Shot(page, round(size.width * per_mm), round(size.height * per_mm))])
            yield f"{name}.png", png


def chosen_hand(artwork: Artwork, wanted: Sequence[str]) -> list[CardArt]:
    """The cards that are named, of those that this language has. Otherwise, as varied a hand as there is."""
    named = (
        next(
            (
                art
                for art in _own_cards(artwork)
                if is_named(name, art.deck.id, art.card.id, art.deck.name_of(art.card))
            ),
            None,
        )
        for name in wanted
    )
    return [art for art in named if art] or _varied(_own_cards(artwork))


def hand_keys(artwork: Artwork, wanted: Sequence[str]) -> list[str]:
    """`deck/id` for each name, which holds in every language. Raises CallError."""
    if len(wanted) > MOST_IN_HAND:
        raise CallError(f"a hand shows at most {MOST_IN_HAND} cards")
    for name in wanted:
        if not any(is_named(name, art.deck.id, art.card.id, art.deck.name_of(art.card)) for art in _own_cards(artwork)):
            raise CallError(f"there is no card '{name}': {suggest(name, (art.card.id for art in _own_cards(artwork)))}")
    return [art.key for art in chosen_hand(artwork, wanted)] if wanted else []


def _own_cards(artwork: Artwork) -> list[CardArt]:
    return [art for art in artwork.cards if not art.is_added]


def _varied(cards: Sequence[CardArt]) -> list[CardArt]:
    """From each of the larger decks in turn that are the size of the largest, and from all through each."""
    by_deck: dict[str, dict[str, CardArt]] = {}
    for art in [art for art in cards if not art.deck.is_pieces] or cards:
        by_deck.setdefault(art.deck.id, {}).setdefault(art.front.fingerprint, art)
    decks = sorted((list(looks.values()) for looks in by_deck.values()), key=lambda deck: -deck[0].deck.total)
    if not decks:
        return []
    largest = decks[0][0].deck
    decks = [deck for deck in decks if deck[0].deck.size == largest.size]
    decks = [deck for deck in decks if 3 * deck[0].deck.total >= largest.total or len(decks[0]) < _IN_HAND]
    share = _IN_HAND if sum(map(len, decks)) < 2 * _IN_HAND else math.ceil(_IN_HAND / len(decks))
    samples = [_spread(deck, share) for deck in decks]
    hand = [art for turn in zip_longest(*samples) for art in turn if art]
    spare = [art for art in _spread(decks[0], 2 * _IN_HAND) if art.key not in {held.key for held in hand}]
    return [*hand, *spare][:_IN_HAND]


def _spread(deck: Sequence[CardArt], count: int) -> list[CardArt]:
    count = min(count, len(deck))
    return [deck[(2 * index + 1) * len(deck) // (2 * count)] for index in range(count)]


def _fan(hand: Sequence[CardArt], aspect: float, *, rtl: bool) -> list[dict[str, object]]:
    """Each card's place, from the lowest, as shares of a box that is `aspect` times as wide as it is high."""
    if not hand:
        return []
    is_wide = all(art.deck.size.width > art.deck.size.height for art in hand)
    step = min(_STEP, _WIDEST_SPREAD / len(hand)) / (2 if is_wide else 1)
    radius = (_SHOWING_IF_WIDE if is_wide else _SHOWING) * max(art.deck.size.width for art in hand) / math.radians(step)
    turns = [(index - (len(hand) - 1) / 2) * (-step if rtl else step) for index in range(len(hand))]
    boxes, turned = [], []
    for index, (art, turn) in enumerate(zip(hand, turns, strict=True)):
        width, height = art.deck.size
        reach = radius + (-1) ** index * _STAGGER * height if is_wide else radius
        upright = Box(-width / 2, -reach - height / 2, width, height)
        turned.append(upright.moved(paths.rotation(turn)))
        x, y = reach * math.sin(math.radians(turn)), -reach * math.cos(math.radians(turn))
        boxes.append(Box(x - width / 2, y - height / 2, width, height))
    onto_box = paths.onto(
        whole := paths.box_round_all(turned), paths.fitted(whole.width, whole.height, Box(0, 0, aspect, 1))
    )
    places = [
        {"card": art.key, "turn": round(turn, 3), **_shares(box.moved(onto_box), aspect)}
        for art, turn, box in zip(hand, turns, boxes, strict=True)
    ]
    return places[::2] + places[1::2] if is_wide else places


def _shares(box: Box, aspect: float) -> dict[str, str]:
    shares = {"x": box.x / aspect, "y": box.y, "width": box.width / aspect, "height": box.height}
    return {key: f"{share:.3%}" for key, share in shares.items()}
