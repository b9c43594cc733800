"""A value that is likely a slip for a common one, as one "Creture" among forty "Creature"."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile
from operator import eq

from pnpkit.model.cells import cell_text, field_named, source_place, split_cell
from pnpkit.model.game import NAME_FIELDS, Deck, Game
from pnpkit.model.queries import folded, label, printed
from pnpkit.problems import Problem, warning

# A slip is on a row or two, and what was meant is on many times as many.
_MOST_SLIPS, _TIMES_COMMONER = 2, 5
# A field with more different cells than this holds names or sentences.
_MOST_CELLS = 300
_LONGEST = 30
_WORD = re.compile(r"[^\W\d_]+|.")


def check(game: Game) -> Iterator[Problem]:
    for deck in game.decks.values():
        if deck.whole and len(deck.cards) > _TIMES_COMMONER:
            listed = _listed_fields(game, deck)
            for key in (*deck.labels, "tags"):
                if key not in NAME_FIELDS and key not in listed:
                    yield from _slips(deck, key)


def _listed_fields(game: Game, deck: Deck) -> set[str | None]:
    """A rule that lists a field's values has the last word on them."""
    demands = (rule.field for rule in game.checks.rules if deck.id in rule.decks and rule.field)
    names = (name for demand in demands if demand.one_of is not None or demand.card_in for name in demand.fields)
    return {field_named(name, (*deck.labels, "tags")) for name in names}


def _slips(deck: Deck, key: str) -> Iterator[Problem]:
    rows: dict[str, list[int]] = {}
    cards = list(printed(deck))
    for row, card in enumerate(cards):
        text = ", ".join(card.tags) if key == "tags" else cell_text(card.fields.get(key), source=True)
        rows.setdefault(text, []).append(row)
        if len(rows) > _MOST_CELLS:
            return
    values = {text: list(dict.fromkeys(split_cell(text))) for text in rows if len(text) <= 4 * _LONGEST}
    uses: Counter[str] = Counter()
    for text in values:
        uses.update(dict.fromkeys(values[text], len(rows[text])))
    meanings = _meanings(uses)
    for text in values:
        for value in (value for value in values[text] if value in meanings):
            meant = meanings[value]
            message = f"'{value}' in {key} may be a slip for '{meant}', which {uses[meant]:,} other cards have"
            hint = "correct it; if both are meant, list the field's values with 'one_of' in checks.rules"
            for card in (cards[row] for row in rows[text]):
                yield warning("slip", source_place(card, key), message, hint, card=label(deck, card))


def _meanings(uses: Mapping[str, int]) -> dict[str, str]:
    """For each value that looks like a slip, what was meant."""
    words = {value: number for value, number in uses.items() if len(value) <= _LONGEST}
    common = [value for value, number in Counter(words).most_common(50) if number >= _TIMES_COMMONER]
    # Where most values are on a card or two, being rare says nothing.
    if 2 * sum(words[value] for value in common) < sum(uses.values()):
        return {}
    meanings: dict[str, str] = {}
    for value in (value for value, number in words.items() if number <= _MOST_SLIPS):
        for meant in common:
            if words[meant] >= _TIMES_COMMONER * words[value] and _is_slip(value, meant):
                meanings.setdefault(value, meant)
    return meanings


def _is_slip(value: str, meant: str) -> bool:
    """Whether they differ in capitals, or in one mistyped word. `Level 2` is no slip for `Level 1`."""
    if folded(value) == folded(meant):
        return len(meant) > 2 and " ".join(value.split()) != " ".join(meant.split())
    ours, theirs = _WORD.findall(folded(value)), _WORD.findall(folded(meant))
    if len(ours) != len(theirs):
        return False
    differing = [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]]
    return len(differing) == 1 and _is_mistyped(*differing[0])


def _is_mistyped(word: str, meant: str) -> bool:
    """The shorter a word, the likelier that its neighbour is a word too: Bear and Boar, Plan and Plant."""
    same = sum(takewhile(bool, map(eq, word, meant)))
    ours, theirs = word[same:], meant[same:]
    if len(meant) < 4 or not same or set(meant) <= set("ivx"):
        return False
    is_swapped = ours[1::-1] + ours[2:] == theirs
    is_doubled = ours == word[same - 1] + theirs
    if is_swapped or is_doubled:
        return True
    if not ours or not theirs:
        # These endings make another word: Explorer, Upgraded, Arcadian.
        return len(meant) >= 7 and len(ours + theirs) == 1 and ours + theirs not in "rdn"
    if ours == theirs[1:] or ours[1:] == theirs:
        return len(meant) >= 6
    return ours[1:] == theirs[1:] and len(meant) >= 7
