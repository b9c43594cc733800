"""Compare the words that two faces print."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from pnpkit.templating.markup import OBJECT

# Scripts without spaces are compared letter by letter.
_TOKEN = re.compile(r"[\u0e00-\u0eff\u2e80-\u9fff]|[^\W\u0e00-\u0eff\u2e80-\u9fff]+|\s+|.", re.DOTALL)


class WordStretch(NamedTuple):
    """Words that are the same on both faces, if `old` equals `new`, or else what replaced what."""

    old: str
    new: str


class Rewording(NamedTuple):
    """A text on a card's side, before and after. One that only one version prints is blank in the other."""

    side: str
    old: str
    new: str

    def stretches(self) -> list[WordStretch]:
        old, new = _TOKEN.findall(self.old), _TOKEN.findall(self.new)
        stretches: list[WordStretch] = []
        for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            stretches.append(WordStretch("".join(old[start:end]), "".join(new[new_start:new_end])))
            # A lone space between two changes would cut one changed phrase into scraps.
            if len(stretches) > 2 and stretches[-2] == (" ", " "):
                stretches[-3:] = [WordStretch(*map("".join, zip(*stretches[-3:], strict=True)))]
        return stretches


def rewordings(side: str, old_words: str, new_words: str) -> Iterator[Rewording]:
    """Texts that only changed places among the template's elements are the same words."""
    old, new = _texts(old_words), _texts(new_words)
    if sorted(old) == sorted(new):
        return
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        before, after = old[start:end], new[new_start:new_end]
        if kind != "equal" and len(before) == len(after):
            yield from (Rewording(side, *pair) for pair in zip(before, after, strict=True))
        elif kind != "equal":
            yield Rewording(side, " · ".join(before), " · ".join(after))


def _texts(words: str) -> Sequence[str]:
    return [text for line in words.replace(OBJECT, "◆").splitlines() if (text := " ".join(line.split()))]
