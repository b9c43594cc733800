"""Read one message's Markdown. Stars, icons, tags and the rest are read as on a card, by `Phrases.markup`."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from pnpkit.layout.documents.cues import Cue
from pnpkit.layout.scope import Context
from pnpkit.problems import Where, excerpt, note, refusal, warning
from pnpkit.sources.files import is_image
from pnpkit.sources.values import Scalar
from pnpkit.templating.markup import OBJECT, TOKEN, Span

# A message that starts with this is a line of code.
VERBATIM = "\ufdde"
ADDRESS = r"(?:#|www\.|mailto:|tel:|\S*/)\S*|\S+\.[A-Za-z]{2,4}(?:#\S*)?"

# While the cards' markup is read, one character of the last private plane stands for each `_Literal`.
_FIRST_STAND_IN = 0x100000
_STAND_IN = re.compile("([\U00100000-\U0010fffd])")
_STARS_OR_BLANK = re.compile(r"\*+|_{3,}")
_BOLD_ITALIC = re.compile(r"(?<!\w)___[^\W_](?:[^_]*[^\s_])?___(?!\w)")
_UNREAD = (
    (r"</?(?:t(?:able|[rdh])|[uo]l|li|div|p|h[1-6]|a|img|span|font|input|iframe|video|svg)\b[^<>]*>", "use Markdown"),
    (r"</(?:kbd|del|mark|code)>", "use Markdown"),
    (r"<!--|\{#(?!\})", "close the comment, with --> or #}"),
    (r"!?\[[^\]]*\]\([^)]*[./#][^)]*\)", "an address with spaces goes in angle brackets: [words](<an address>)"),
    (r"!\[[^\]]*\]\S*", "write ![caption](file)"),
    (r"(?<![\w*])\*\*\w[^*]{0,20}|[^*]{0,20}\w\*\*(?![\w*])", "put ** on both sides, with no space inside them"),
    (r"(?<![=\w])==\w[^=]*==", "use **bold** or *italic*"),
    (r"\$[^$]*\\[a-z]+[^$]*\$|^\\[a-z]{3,}(?:\{.*\})?$", "LaTeX is not read: type the signs themselves, such as ×"),
)


class _Literal(NamedTuple):
    """Text that is no markup, or a picture."""

    text: str = ""
    picture: str = ""


class Inline:
    """`addresses` has those of the file's `[label]: address` lines."""

    def __init__(self, context: Context, addresses: Mapping[str, str]) -> None:
        self._context = context
        self._references = {normalizeReference(label): {"href": to, "title": ""} for label, to in addresses.items()}
        self._parser = MarkdownIt("commonmark", {"html": False}).disable("text_join").enable("strikethrough")
        self._parser.use(footnote_plugin, move_to_end=False, always_match_refs=True).disable("footnote_inline")
        self._parser.inline.ruler.before("emphasis", "stars", _stars_or_blank)

    def spans(self, text: str, where: Where) -> list[Span]:
        if text.startswith(VERBATIM):
            return [Span(text.removeprefix(VERBATIM), where)]
        # Pandoc's footnote in the line, and the sizes of a picture that is as tall as the letters anyway.
        text = re.sub(
            r"\s?(?<![\[\\])\^\[([^\[\]]+)\]", r" (\1)", re.sub(r"(?<=\))\{(?:width|height)=[^{}]*\}", "", text)
        )
        tokens = self._parser.parseInline(text, {"references": self._references})[0].children or []
        pieces: list[_Literal] = []
        marked = ""
        for piece in self._pieces(tokens, where):
            if isinstance(piece, str):
                marked += piece
            else:
                marked += chr(_FIRST_STAND_IN + len(pieces))
                pieces.append(piece)
        spans = self._context.phrases.markup(marked, where)
        self._report_unread("".join(span.text for span in spans), where)
        return list(_restored(spans, pieces)) if pieces else spans

    def _pieces(self, tokens: list[Token], where: Where) -> Iterator[str | _Literal]:
        opened = 0
        for index, token in enumerate(tokens):
            if token.type == "text":
                for at, text in enumerate(_STAND_IN.split(token.content)):
                    yield _Literal(text) if at % 2 else text
            elif token.type in ("softbreak", "hardbreak"):
                yield " " if token.type == "softbreak" else "\n"
            elif token.tag in ("strong", "em", "s"):  # from underscores and tildes
                yield f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>"
            elif token.type == "footnote_ref":
                yield _Literal(str(Cue("footnote", token.meta["label"])))
            elif token.type == "image":
                yield self._picture(token, where)
            elif token.type == "link_open":
                opened = index
                yield "" if _is_address(_address(token)) or token.markup else "["
            elif token.type == "link_close":
                words = "".join(inner.content for inner in tokens[opened:index])
                yield "" if token.markup else _after_link(_address(tokens[opened]), words)
            elif token.info == "escape" and token.content == token.markup:  # a backslash that escapes nothing
                yield token.content
            else:
                yield _Literal(token.content)

    def _picture(self, token: Token, where: Where) -> _Literal:
        name = Scalar(unquote(str(token.attrs["src"])), where)
        if not is_image(name):
            hint = "give it a line of its own, or write an image of art/ as :name:"
            raise refusal("template", where, f"'{excerpt(name)}' can't stand inside a sentence", hint)
        self._context.art.image(name)
        message = "a picture in a sentence or a table prints as tall as the letters"
        self._context.notes.append(
            note("markdown", Where(where.file), message, "for a figure, give it a line of its own")
        )
        return _Literal(OBJECT, name)

    def _report_unread(self, text: str, where: Where) -> None:
        for pattern, hint in _UNREAD:
            if unread := re.search(pattern, text):
                typed = excerpt(_STAND_IN.sub("…", TOKEN.sub("…", unread[0])))
                hint += "; if it is meant to print, put it in `backticks`"
                self._context.notes.append(warning("markdown", where, f"'{typed}' prints as it is typed", hint))
                return


def _stars_or_blank(state: StateInline, silent: bool) -> bool:
    """A parser rule that takes stars, and blanks such as ___, as plain text."""
    run = _STARS_OR_BLANK.match(state.src, state.pos, state.posMax)
    if not run or any(match.start() <= state.pos < match.end() for match in _BOLD_ITALIC.finditer(state.src)):
        return False
    if not silent:
        state.pending += run[0]
    state.pos = run.end()
    return True


def _address(link: Token) -> str:
    return unquote(str(link.attrs["href"]))


def _is_address(text: str) -> bool:
    """`[Fire](2)` is a game's own notation, and no link."""
    return bool(re.fullmatch(ADDRESS, text.replace(" ", "%20")) or TOKEN.search(text)) and not text[:1].isdecimal()


def _after_link(address: str, words: str) -> str | _Literal:
    """Paper can't be clicked, so it gets the address."""
    if not _is_address(address):
        return f"]({address})"
    if address.startswith("#") and not TOKEN.search(address):
        return _Literal(str(Cue("link" if words else "title", address[1:])))
    is_outside = re.match(r"\w+:|www\.|\ufdd0", address)
    address = address.removeprefix("mailto:").removeprefix("tel:")
    if not words:
        return _Literal(address)
    is_said = words.rstrip("/") in (address.rstrip("/"), address.rstrip("/").partition("://")[2])
    return _Literal(f" ({address})") if is_outside and not is_said else ""


def _restored(spans: list[Span], pieces: list[_Literal]) -> Iterator[Span]:
    for span in spans:
        for index, text in enumerate(_STAND_IN.split(span.text)):
            piece = pieces[ord(text) - _FIRST_STAND_IN] if index % 2 else _Literal(text)
            if piece.text:
                yield span._replace(text=piece.text, icon=piece.picture or span.icon)
