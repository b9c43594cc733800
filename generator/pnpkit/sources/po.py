"""Read gettext PO files, in the encoding that each declares."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from pnpkit import limits
from pnpkit.problems import GameError, Problem, Where, amended, error, excerpt, note, refusal, warning
from pnpkit.sources.encoding import decode
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.po_syntax import Catalogue, Key, parse
from pnpkit.sources.values import Scalar

_HEADER = re.compile(rb'^[ \t]*msgid\s*""\s*msgstr((?:\s*"[^\r\n]*)+)', re.MULTILINE)
_BETWEEN_STRINGS = re.compile(rb'"\s*"')
_CHARSET = re.compile(rb"Content-Type:[^\\]{0,80}?charset\s*=\s*([\w.:-]{1,40})", re.IGNORECASE)
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
# A template's placeholder, and what tools write while a file has no accents yet.
_UNDECLARED = ("charset", "ascii", "us-ascii", "ansi_x3.4-1968")
# Windows editors save these wider sets under the narrower names.
_WIDER = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gbk", "euc_kr": "cp949", "big5": "cp950"}
# So many letters are never valid UTF-8 by chance.
_SURELY_UTF8 = 8
_SAVE_HINT = "save the file as UTF-8, and write charset=UTF-8 in its header"
_PLURAL_HINT = "in one msgstr, write it like {n, plural, one {# tile} other {# tiles}}"


class Entry(NamedTuple):
    """`text` is the translation of `source`, and knows the line of its msgstr."""

    context: str
    source: str
    text: Scalar
    fuzzy: bool


class PoFile(NamedTuple):
    """`guessed` means that the bytes are not what the header declares, so they may have been misread."""

    catalogue: Catalogue
    data: bytes
    guessed: bool


def open_po(folder: Folder, path: Path, problems: list[Problem]) -> PoFile:
    data, file = folder.read(path, limits.TEXT_FILE_BYTES), shown(path)
    declared = _declared(data, file)
    charset = _fitting(data, declared)
    if charset == "utf-8" and declared != "utf-8":
        message = f"the file declares {declared}, but holds UTF-8 and is read as that"
        problems.append(note("encoding", Where(file), message, "write charset=UTF-8 in its header"))
    text = _decoded(data, file, charset, problems)
    guessed = charset not in (declared, _WIDER.get(declared, declared))
    return PoFile(parse(text, file, charset or "utf-8", problems), data, guessed)


def read_po(folder: Folder, path: Path, problems: list[Problem]) -> list[Entry]:
    file = shown(path)
    entries: dict[Key, Entry] = {}
    for item in open_po(folder, path, problems).catalogue.entries:
        if item.obsolete:
            continue
        entry = Entry(*item.key, Scalar(item.text, Where(file, item.line, 1)), item.fuzzy)
        first = entries.setdefault(item.key, entry)
        if first.text != entry.text:
            message = f"'{excerpt(item.source)}' is translated twice, here and on line {first.text.where.line}"
            problems.append(error("repeated-key", entry.text.where, message, "delete one of the two entries"))
        elif item.context and item.text and not item.fuzzy and len(set(item.forms)) > 1:
            message = f"only the first plural form of '{excerpt(item.source)}' prints"
            problems.append(warning("placeholder", entry.text.where, message, _PLURAL_HINT))
    return list(entries.values())


def _decoded(data: bytes, file: str, charset: str | None, problems: list[Problem]) -> str:
    """`decode`, with the remedy for a PO file in place of the one for a table."""

    def for_po(problem: Problem) -> Problem:
        return amended(problem, hint=_SAVE_HINT) if "--encoding" in problem.hint else problem

    noticed: list[Problem] = []
    try:
        text = decode(data, file, noticed, charset)
    except GameError as failure:
        raise GameError(map(for_po, failure.problems)) from None
    problems.extend(map(for_po, noticed))
    return text


def _declared(data: bytes, file: str) -> str:
    """Python's name for the header's charset, which is UTF-8 if it gives none."""
    header = _HEADER.search(data.removeprefix(codecs.BOM_UTF8))
    charset = _CHARSET.search(_BETWEEN_STRINGS.sub(b"", header[1])) if header else None
    name = charset[1].decode().lower() if charset else "utf-8"
    if name in _UNDECLARED:
        return "utf-8"
    codec = re.sub(r"^windows-(?=874|9)", "cp", name)
    # The header could only be found if the charset agrees with ASCII, which rules out UTF-16 and the like.
    if _as_text(b'msgid "\\u+"', codec) == 'msgid "\\u+"' and not codec.startswith(("idna", "utf")):
        return codecs.lookup(codec).name
    if _as_text(data, "utf-8") is None and not name.startswith("utf"):
        message = f"the header's charset '{name}' is not one that pnpkit can read"
        raise refusal("encoding", Where(file), message, _SAVE_HINT)
    return "utf-8"


def _fitting(data: bytes, declared: str) -> str | None:
    """The encoding that the bytes are in, or None if it must be detected. Editors save files and leave the header."""
    utf8 = _as_text(data, "utf-8")
    if data.startswith(_MARKS):
        return "utf-8"  # `decode` follows the mark, and any letter can be written in UTF-8
    if declared == "utf-8":
        return None if utf8 is None or b"\0" in data else "utf-8"
    if utf8 is not None and not data.isascii():
        letters = re.sub("[\0-\x7f]", "", utf8)
        if len(letters) >= _SURELY_UTF8 or letters.encode(declared, "ignore").decode(declared) == letters:
            return "utf-8"
    candidates = (_WIDER.get(declared, declared), declared, "utf-8")
    # With no fit, the declared charset is tried all the same, so that the error names the line that breaks it.
    return next((name for name in candidates if _as_text(data, name) is not None), declared)


def _as_text(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except (LookupError, UnicodeError):
        return None
