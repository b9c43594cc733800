"""Find which earlier text a new one comes from, without comparing every pair."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cached_property

from pnpkit.language.translator import SHARED_CONTEXTS
from pnpkit.sources.po_syntax import Key

_ALIKE = 0.6
# A search looks up this many of a text's rarest runs, and takes so many texts for each run.
_RUNS = 16
_TEXTS_PER_RUN = 60
_SHORTLIST = 5


class EarlierTexts:
    """Texts that the game had, by context and source. Of equally good ones, the first is chosen."""

    def __init__(self, keys: Iterable[Key]) -> None:
        self._keys = list(keys)
        self._by_id: dict[str, Key] = {}
        self._by_card: dict[str, list[Key]] = defaultdict(list)
        self._by_source: dict[tuple[str, str], Key] = {}
        for key in self._keys:
            context, source = key
            self._by_source.setdefault((_field(context), source), key)
            if context not in SHARED_CONTEXTS:
                self._by_id.setdefault(context, key)
                self._by_card[_within_deck(context)].append(key)

    def same(self, key: Key) -> Key | None:
        """The text with this id, or else with these very words: on the same card of another deck, or anywhere."""
        context, source = key
        moved = next((old for old in self._by_card.get(_within_deck(context), ()) if old[1] == source), None)
        return self._by_id.get(context) or moved or self._by_source.get((_field(context), source))

    def similar(self, key: Key) -> Key | None:
        """A text in the same field with much the same words."""
        context, source = key
        moved = self._by_card.get(_within_deck(context), [])[:_SHORTLIST]
        return _most_alike(source, moved) or _most_alike(source, self._shortlist(_field(context), source))

    def _shortlist(self, field: str, source: str) -> list[Key]:
        holders = [keys for run in _runs(source) if (keys := self._by_run.get((field, run)))]
        votes: dict[Key, float] = defaultdict(float)
        for keys in sorted(holders, key=len)[:_RUNS]:
            for key in keys[:_TEXTS_PER_RUN]:
                votes[key] += 1 / len(keys)
        return sorted(votes, key=votes.__getitem__, reverse=True)[:_SHORTLIST]

    @cached_property
    def _by_run(self) -> dict[tuple[str, str], list[Key]]:
        index = defaultdict(list)
        for key in self._keys:
            field = _field(key[0])
            for run in _runs(key[1]):
                index[field, run].append(key)
        return index


def _most_alike(source: str, candidates: list[Key]) -> Key | None:
    best, score = None, _ALIKE
    matcher = SequenceMatcher(None, "", source if candidates else "", autojunk=False)
    for candidate in candidates:
        matcher.set_seq1(candidate[1])
        if matcher.real_quick_ratio() > score and matcher.quick_ratio() > score and matcher.ratio() > score:
            best, score = candidate, matcher.ratio()
    return best


def _runs(text: str) -> Iterable[str]:
    """Each three letters in a row, and each three words, which tell apart the texts of a deck with few words."""
    padded, words = f"  {text.lower()}  ", text.lower().split()
    letter_runs = (padded[at : at + 3] for at in range(len(padded) - 2))
    word_runs = (" ".join(words[at : at + 3]) for at in range(len(words) - 2))
    return dict.fromkeys((*word_runs, *letter_runs))


def _field(context: str) -> str:
    return context.rpartition("/")[2]


def _within_deck(context: str) -> str:
    return context.partition("/")[2]
