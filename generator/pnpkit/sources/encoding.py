"""Decode a text file, however it was saved."""

import codecs
import re
from pathlib import Path

from pnpkit import limits
from pnpkit.problems import Problem, Where, excerpt, note, refusal, warning
from pnpkit.sources.files import Folder, shown

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_SAVE = "save the file as UTF-8 (in a spreadsheet, 'CSV UTF-8'), or name its encoding, as in --encoding cp1251"
# What is left of a letter that an earlier program decoded wrongly: U+FFFD, or UTF-8 read as cp1252.
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xaa\xac-\xba\xbcŸ]|â€[™œ“”¦˜]")
_FENCE = re.compile(r"\s*(```\w*)\n")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_text(folder: Folder, path: Path, problems: list[Problem], encoding: str | None = None) -> str:
    """The file's text, with every line ending as a line feed."""
    return decode(folder.read(path, limits.TEXT_FILE_BYTES), shown(path), problems, encoding)


def decode(data: bytes, file: str, problems: list[Problem], encoding: str | None = None) -> str:
    """A byte-order mark decides, then `encoding`, then the bytes themselves."""
    stated = next((name for mark, name in _MARKS if data.startswith(mark)), encoding)
    text = _line_feeds(_decoded(data, stated, file) if stated else _detected(data, file, problems))
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if not text.isascii() and (found := _GARBLED.search(text)):
        message = f"'{_word_at(text, found.start())}' looks garbled by an earlier change of encoding"
        problems.append(warning("encoding", _place(text, found.start(), file), message, "type the word again"))
    return text


def unfenced(text: str) -> str:
    """Text without the code fence that it was pasted with. Its lines keep their numbers."""
    fence = _FENCE.match(text)
    if not fence or not text.rstrip().endswith("\n```"):
        return text
    return text[: fence.start(1)] + text[fence.end(1) :].rstrip().removesuffix("```")


def _line_feeds(text: str) -> str:
    # Two carriage returns come from writing Windows line ends through a stream that adds its own.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes, encoding: str, file: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        if name in ("idna", "punycode") or "escape" in name:
            raise LookupError(name)
        text = data.decode(name)
    except LookupError:
        where = getattr(encoding, "where", Where(file))
        hint = "write one such as utf-8, cp1252 or shift_jis"
        raise refusal("encoding", where, f"'{excerpt(encoding)}' is not a text encoding", hint) from None
    except UnicodeError as failure:
        before = _line_feeds(data[: getattr(failure, "start", 0)].decode(encoding, "replace"))
        raise refusal("encoding", _place(before, len(before), file), f"this is not {encoding} text", _SAVE) from None
    if name == "utf-7" and (found := _SURROGATE.search(text)):
        raise refusal("encoding", _place(text, found.start(), file), "this is half of a character", _SAVE)
    return text


def _detected(data: bytes, file: str, problems: list[Problem]) -> str:
    if wide := _unmarked_utf16(data[:_SAMPLE]):
        problems.append(note("encoding", Where(file), f"read as {wide}", f"if that is wrong, {_SAVE}"))
        return _decoded(data, wide, file)
    if _controls(data[:_SAMPLE]) > 4 + min(len(data), _SAMPLE) // 50:
        raise refusal("file-type", Where(file), "this is not a text file", "check the name, or export it as text")
    try:
        return data.decode()
    except UnicodeDecodeError as failure:
        return _decoded(data, _code_page(data, failure.start, file, problems), file)


def _controls(sample: bytes) -> int:
    return len(sample) - len(sample.translate(None, bytes([*range(8), *range(14, 26)])))


def _unmarked_utf16(sample: bytes) -> str | None:
    """UTF-16 has a zero beside each ASCII character, always on the same side."""
    odd, even = sample[1::2].count(0), sample[::2].count(0)
    name = "utf-16-le" if odd > even else "utf-16-be"
    if max(odd, even) < 2 or min(odd, even) * 2 > max(odd, even):
        return None
    foreign = sample.decode(errors="replace").count("\ufffd") + _controls(sample)
    return name if foreign * 6 > len(sample) else None


def _code_page(data: bytes, first: int, file: str, problems: list[Problem]) -> str:
    from pnpkit.sources.codepage import guess

    sample = data[max(0, first - _SAMPLE) : first + _SAMPLE].decode(errors="replace")
    broken = sample.count("\ufffd")
    if sum(letter > "\x7f" for letter in sample) - broken >= max(4, 3 * broken):
        return "utf-8"  # UTF-8 with a stray byte, which decoding then points at
    name, sure = guess(data)
    text = _line_feeds(data.decode(name, "replace"))
    at = next(re.finditer("[^\0-\x7f]", text)).start()
    message = f"the file is not UTF-8, and is read as {name}{'' if sure else ', a guess'}: '{_word_at(text, at)}'"
    problems.append((note if sure else warning)("encoding", _place(text, at, file), message, f"if wrong, {_SAVE}"))
    return name


def _place(text: str, at: int, file: str) -> Where:
    return Where(file, text.count("\n", 0, at) + 1)


def _word_at(text: str, at: int) -> str:
    ends = r'[\n\t ,;"]'
    return excerpt(re.split(ends, text[max(0, at - 15) : at])[-1] + re.split(ends, text[at : at + 20])[0])
