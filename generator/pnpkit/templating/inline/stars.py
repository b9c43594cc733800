"""Pair the stars of **bold** and *italic*. A star that may be a sum, a footnote or a blank stays as typed."""

import re
from typing import NamedTuple

from msgspec import Struct

from pnpkit.templating.inline.letters import is_in_word

_RUN = re.compile(r"\*+")
_LONGEST = 2000
_ONLY_SIGNS = re.compile(r"[-+/|=× ]+")
# A creature's numbers, such as */*+1 or +*/+*.
_STARRED_NUMBER = r"(?:\d*[-+−])?\*(?:[-+−]\d+)?"
_STARRED_STATS = re.compile(rf"(?<![\w*]){_STARRED_NUMBER}/{_STARRED_NUMBER}(?![\w*])")


class Pair(NamedTuple):
    """So many `stars` stand before `start`, and as many from `end` on."""

    start: int
    end: int
    stars: int


class _Run(Struct, eq=False):
    """Stars side by side. Those from `start` to `end` are not yet paired. `before` and `after` are its neighbours."""

    start: int
    end: int
    before: str
    after: str
    is_triple: bool

    @property
    def left(self) -> int:
        return self.end - self.start


def pairs_in(text: str) -> list[Pair]:
    """Emphasis starts and ends at a word's edge, unless reading it inside words leaves fewer stars over."""
    if "/" in text:
        text = _STARRED_STATS.sub(lambda stats: stats[0].replace("*", "0"), text)
    at_edges = _paired(text, in_words=False)
    if 2 * _stars(at_edges) >= text.count("*") - 1:
        return at_edges
    return max(at_edges, _paired(text, in_words=True), key=_stars)


def _stars(pairs: list[Pair]) -> int:
    return sum(pair.stars for pair in pairs)


def _paired(text: str, *, in_words: bool) -> list[Pair]:
    waiting: list[_Run] = []
    paired: list[tuple[Pair, _Run, _Run]] = []
    for match in _RUN.finditer(text):
        start, end = match.span()
        if end - start > 3:
            continue
        run = _Run(start, end, text[max(0, start - 1) : start], text[end : end + 1], end - start == 3)
        while run.left and _may_close(run, in_words) and (opener := _opener(run, waiting, text)):
            stars = min(opener.left, run.left)
            paired.append((Pair(opener.end, run.start, stars), opener, run))
            opener.end -= stars
            run.start += stars
            while waiting[-1] is not opener:
                waiting.pop()
            if not opener.left:
                waiting.pop()
        if run.left and _may_open(run, in_words):
            waiting.append(run)
    return [pair for pair, opener, closer in paired if not opener.left and not closer.left]


def _may_open(run: _Run, in_words: bool) -> bool:
    if not run.after.strip() or run.after in ")]}" or (run.left == 1 and run.after in "/,;") or _is_quoted(run):
        return False
    if run.left == 1 and run.before == "/" and run.after in ".:!?":  # 2/*.
        return False
    return in_words or not is_in_word(run.before)


def _may_close(run: _Run, in_words: bool) -> bool:
    if not run.before.strip() or run.before in "([{" or (run.left == 1 and run.before == "/") or _is_quoted(run):
        return False
    return in_words or not is_in_word(run.after)


def _is_quoted(run: _Run) -> bool:
    return run.left == 1 and run.before + run.after in ('""', "''", "“”", "‘’", "«»")


def _opener(closer: _Run, waiting: list[_Run], text: str) -> _Run | None:
    for opener in reversed(waiting):
        if closer.start - opener.end > _LONGEST:
            break
        if opener.left == closer.left or opener.is_triple or closer.is_triple:
            return opener if _is_emphasis(opener, closer, text[opener.end : closer.start]) else None
    return None


def _is_emphasis(opener: _Run, closer: _Run, between: str) -> bool:
    ends_in_words = is_in_word(opener.before) + is_in_word(closer.after)
    if min(opener.left, closer.left) == 1:
        if ends_in_words:  # *Stun*s, but not a*b*c
            return ends_in_words == 1 and len(between) > 1 and all(map(is_in_word, between)) and between[0].isalpha()
        return not _ONLY_SIGNS.fullmatch(between)
    if ends_in_words == 2:  # un**believ**able, but not 2**3**4 or "f**k this s**t"
        return " " not in between and not between.isdigit()
    return True
