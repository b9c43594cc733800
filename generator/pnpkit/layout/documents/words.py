"""The words that pnpkit itself puts into a document."""

from typing import NamedTuple

from pnpkit import installed
from pnpkit.language.translator import OWN
from pnpkit.layout.scope import Context
from pnpkit.problems import Where
from pnpkit.sources.values import Scalar
from pnpkit.templating.markup import Span


class Words(NamedTuple):
    contents: str = "Contents"
    on_page: str = "(page {{ number }})"


WORDS = Words()


def own_words(context: Context, words: str, number: int = 0) -> list[Span]:
    source = Scalar(words, Where(str(installed.SHARED / "page.yaml")))
    return context.phrases.phrase(source, OWN)({"number": number})
