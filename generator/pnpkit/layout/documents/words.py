"""The words that pnpkit itself puts into a document."""

from typing import NamedTuple

from pnpkit import installed
from pnpkit.language.translator import OWN
from pnpkit.layout.scope import Context
from pnpkit.problems import Where
from pnpkit.templating.markup import Span


class Words(NamedTuple):
    contents: str = "Contents"
    on_page: str = "(page {{ number }})"


WORDS = Words()


def own_words(context: Context, words: str, number: int = 0) -> list[Span]:
    sentence = context.phrases.sentence(words, Where(str(installed.SHARED / "page.yaml")), OWN)
    return context.phrases.spoken(sentence, [number] * len(sentence.names), context.phrases.markup)
