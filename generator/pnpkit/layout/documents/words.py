"""The words that pnpkit itself puts into a document."""

from typing import NamedTuple

from pnpkit import installed
from pnpkit.language.translator import OWN
from pnpkit.layout.scope import Context
from pnpkit.problems import Where
from pnpkit.templating.markup import Span
from pnpkit.templating.phrases import Sentence


class Words(NamedTuple):
    contents: str = "Contents"
    on_page: str = "(page {{ number }})"


WORDS = Words()


def own_words(context: Context, words: str, number: int = 0) -> list[Span]:
    phrases, where = context.phrases, Where(str(installed.SHARED / "page.yaml"))
    sentences: list[Sentence] = []
    script = phrases.script(phrases.skeleton(words, where, OWN, sentences), sentences, where, phrases.markup)
    _, [spans] = script({"number": number})
    return spans
