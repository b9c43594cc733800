"""Every player can tell apart the colours that carry meaning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from pnpkit.drawing import colours
from pnpkit.drawing.colours import PLAYERS, Colour
from pnpkit.model.game import Card, ColourRule, Deck, Game
from pnpkit.model.queries import code_of, field_key, folded, label, no_such_field, printed
from pnpkit.problems import Problem, error, excerpt, suggest, warning

# Only a few dozen colours can all differ, so stopping here bounds the pairs to compare.
_MOST_WARNINGS = 20


def check(game: Game) -> Iterator[Problem]:
    for rule in game.checks.colours:
        deck = game.decks[rule.deck]
        if not deck.whole:
            continue
        lacking = [no_such_field(name, [deck], rule.deck) for name in (rule.field, rule.cue) if name]
        if any(lacking):
            yield from filter(None, lacking)
        else:
            yield from _deck(game, deck, rule)


def _deck(game: Game, deck: Deck, rule: ColourRule) -> Iterator[Problem]:
    key, cue = field_key(rule.field), field_key(rule.cue or "")
    groups: dict[str, list[Card]] = defaultdict(list)
    for card in printed(deck):
        card_cue = folded(code_of(card, cue)) if cue else ""
        groups["" if card_cue == "none" else card_cue].append(card)
    shades: dict[str, Colour] = {}
    for card in printed(deck):
        if (name := code_of(card, key)) and name not in shades:
            try:
                shades[name] = game.colour(name)
            except ValueError:
                message, hint = f"'{excerpt(name)}' is not a colour", suggest(name, game.palette)
                yield error("value", card.where_of(key), message, hint, card=label(deck, card))
    if cue:
        yield from _own_cues(deck, cue, groups)
    yield from islice(_alike(deck, groups.values(), key, shades), _MOST_WARNINGS)


def _own_cues(deck: Deck, cue: str, groups: Mapping[str, list[Card]]) -> Iterator[Problem]:
    hint = f"give each card its own {cue}, for players who can't tell the colours apart"
    for shared, cards in groups.items():
        for card in cards[1:] if shared else cards:
            fault = f"the same {cue} as {cards[0].id}, '{excerpt(shared)}'" if shared else f"no {cue}"
            yield error("cue", card.where_of(cue), f"{card.id} has {fault}", hint, card=label(deck, card))


def _alike(deck: Deck, groups: Iterable[list[Card]], key: str, shades: Mapping[str, Colour]) -> Iterator[Problem]:
    """Each pair of colours once, however many groups have both. Cards that name the same colour are meant to match."""
    reported: set[frozenset[Colour]] = set()
    for cards in groups:
        seen: dict[str, Card] = {}
        for card in cards:
            name = code_of(card, key)
            if name not in shades or name in seen:
                continue
            for other, earlier in seen.items():
                if confusion := colours.confusion(shades[name], shades[other]):
                    pair = frozenset((shades[name], shades[other]))
                    if pair not in reported:
                        reported.add(pair)
                        yield _confused(deck, card, earlier, key, *confusion)
                    break
            seen[name] = card


def _confused(deck: Deck, card: Card, earlier: Card, key: str, vision: str, distance: float) -> Problem:
    message = f"{card.id} and {earlier.id} look alike to a {PLAYERS[vision]} player (ΔE {distance:.1f})"
    hint = "make one lighter or darker, or give each its own pattern and name that field as the 'cue'"
    return warning("colour-vision", card.where_of(key), message, hint, card=label(deck, card))
