"""Parse gettext's PO syntax, keeping all that a file holds.

polib leaves octal and hex escapes raw, splits lines at U+2028, and drops some comments, so it can't rewrite a file.
"""

import re
from collections.abc import Iterator

from msgspec import Struct, field

from pnpkit.problems import GameError, Problem, Where, excerpt, refusal, warning

LETTER_ESCAPES = dict(zip('abtnvfr"\\', '\a\b\t\n\v\f\r"\\', strict=True))

_BLANKS = " \t\f\v"
_TOKEN = re.compile(
    r'\s*(?:"(?P<string>(?:[^"\\]|\\.)*+)"'
    r"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d{1,3}\s*\])?)"
    r"|#(?P<comment>.*))"
)
_ESCAPE = re.compile(r"\\(?:(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9A-Fa-f]{1,2})|(?P<letter>.))")
_QUOTE_HINT = 'put each text in double quotes on one line, and write a quote inside it as \\"'

Key = tuple[str, str]


class PoEntry(Struct, frozen=True):
    """`forms` is the msgstr, or each msgstr[n] of a plural. `line` is that of the first of them.

    `comments` are the translator's, with all that follows the `#`. `notes` follow `#.`, and `references` follow `#:`.
    """

    context: str | None
    source: str
    forms: tuple[str, ...] = ("",)
    plural: str | None = None
    comments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    previous_context: str | None = None
    previous_source: str | None = None
    previous_plural: str | None = None
    obsolete: bool = False
    line: int = 0

    @property
    def key(self) -> Key:
        return self.context or "", self.source

    @property
    def text(self) -> str:
        return self.forms[0]

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags


class Catalogue(Struct, frozen=True):
    """`last_comments` stand after the last entry, each with all that follows its `#`."""

    header: PoEntry | None = None
    entries: tuple[PoEntry, ...] = ()
    last_comments: tuple[str, ...] = ()


class _Token(Struct, frozen=True):
    """`previous` is for what follows `#|`, and `obsolete` for what follows `#~`."""

    kind: str
    text: str
    line: int
    previous: bool = False
    obsolete: bool = False


class _Draft(Struct):
    """One entry's tokens. `fields` has each keyword, with the strings that follow it."""

    comments: list[str] = field(default_factory=list)
    fields: list[tuple[_Token, list[str]]] = field(default_factory=list)
    complete: bool = False


def parse(text: str, file: str, charset: str, problems: list[Problem]) -> Catalogue:
    """`charset` gives the meaning of the bytes that octal and hex escapes stand for."""
    *drafts, rest = _drafts(_tokens(text, file), file)
    if rest.fields:
        raise _broken(Where(file, rest.fields[0][0].line))
    entries = [_entry(draft, file, charset, problems) for draft in drafts]
    header = next((entry for entry in entries if entry.key == ("", "") and not entry.obsolete), None)
    return Catalogue(header, tuple(entry for entry in entries if entry is not header), tuple(rest.comments))


def _tokens(text: str, file: str) -> Iterator[_Token]:
    for number, whole in enumerate(text.split("\n"), 1):
        line = whole.lstrip(_BLANKS)
        obsolete, previous = line.startswith("#~"), line.startswith(("#|", "#~|"))
        if line.startswith("#") and not (obsolete or previous):
            yield _Token("comment", line[1:].rstrip(_BLANKS), number)
            continue
        line, at = line.lstrip("#~|").rstrip() if obsolete or previous else line.rstrip(), 0
        while at < len(line):
            token = _TOKEN.match(line, at)
            if token is None or token.lastgroup is None:
                raise refusal("syntax", Where(file, number), "this is not a line of a PO file", _QUOTE_HINT)
            is_aside = token.lastgroup == "comment" and at > 0
            yield _Token("aside" if is_aside else token.lastgroup, token[token.lastgroup], number, previous, obsolete)
            at = token.end()


def _drafts(tokens: Iterator[_Token], file: str) -> Iterator[_Draft]:
    """Each entry, and then whatever follows the last one."""
    draft = _Draft()
    for token in tokens:
        is_translation = token.kind == "keyword" and token.text.startswith("msgstr")
        if draft.complete and token.kind in ("comment", "keyword") and not is_translation:
            yield draft
            draft = _Draft()
        if token.kind == "keyword":
            draft.fields.append((token, []))
            draft.complete = is_translation
        elif token.kind != "string":
            draft.comments.append(token.text)
        elif draft.fields and _standing(draft.fields[-1][0]) == _standing(token):
            draft.fields[-1][1].append(token.text)
        else:
            raise _broken(Where(file, token.line))
    if draft.complete:
        yield draft
        draft = _Draft()
    yield draft


def _standing(token: _Token) -> tuple[bool, bool]:
    return token.previous, token.obsolete


def _entry(draft: _Draft, file: str, charset: str, problems: list[Problem]) -> PoEntry:
    current: dict[str, str] = {}
    previous: dict[str, str] = {}
    last = draft.fields[-1][0]
    for keyword, strings in draft.fields:
        where, name = Where(file, keyword.line), "".join(keyword.text.split())
        texts = previous if keyword.previous else current
        if name in texts or not strings or (keyword.obsolete != last.obsolete and not keyword.previous):
            raise _broken(where)
        texts[name] = _unescaped(strings, where, charset, problems)
    forms = [name for name in current if name.startswith("msgstr")]
    expected = [f"msgstr[{index}]" for index in range(len(forms))] if "msgid_plural" in current else ["msgstr"]
    if "msgid" not in current or forms != expected or last.previous:
        raise _broken(Where(file, last.line))
    flags = (flag.strip() for line in _marked(draft.comments, ",") for flag in line.split(","))
    return PoEntry(
        context=current.get("msgctxt"),
        source=current["msgid"],
        forms=tuple(current[name] for name in forms),
        plural=current.get("msgid_plural"),
        comments=tuple(line for line in draft.comments if not line.startswith((".", ":", ","))),
        notes=_marked(draft.comments, "."),
        references=_marked(draft.comments, ":"),
        flags=tuple(dict.fromkeys(filter(None, flags))),
        previous_context=previous.get("msgctxt"),
        previous_source=previous.get("msgid"),
        previous_plural=previous.get("msgid_plural"),
        obsolete=last.obsolete,
        line=draft.fields[-len(forms)][0].line,
    )


def _marked(comments: list[str], mark: str) -> tuple[str, ...]:
    return tuple(line[1:].removeprefix(" ") for line in comments if line.startswith(mark))


def _unescaped(strings: list[str], where: Where, charset: str, problems: list[Problem]) -> str:
    text = "".join(strings)
    if "\\" in text:
        # The bytes of one letter may be spread over several strings, but one escape may not.
        data = b"".join(piece for string in strings for piece in _bytes(string, where, charset, problems))
        try:
            text = data.decode(charset)
        except UnicodeDecodeError:
            message = f"the escapes in '{excerpt(text)}' are not {charset} text"
            raise refusal("encoding", where, message, "type the letters in their place") from None
    return text


def _bytes(string: str, where: Where, charset: str, problems: list[Problem]) -> Iterator[bytes]:
    at = 0
    for escape in _ESCAPE.finditer(string):
        yield string[at : escape.start()].encode(charset)
        at = escape.end()
        if escape["letter"] is None:
            yield bytes([int(escape["octal"], 8) % 256 if escape["octal"] else int(escape["hex"], 16)])
        elif escape["letter"] in LETTER_ESCAPES:
            yield LETTER_ESCAPES[escape["letter"]].encode(charset)
        else:
            yield escape[0].encode(charset)
            message = f"a PO file has no escape {escape[0]}, so its backslash is read as text"
            problems.append(warning("syntax", where, message, "type the letter itself, or \\\\ for a backslash"))
    yield string[at:].encode(charset)


def _broken(where: Where) -> GameError:
    hint = f"give it a msgid, then a msgstr; {_QUOTE_HINT}"
    return refusal("syntax", where, "this PO entry is broken", hint)
