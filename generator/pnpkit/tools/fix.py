"""Rewrite single values in YAML files, and leave every other byte as it was."""

import codecs
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from pnpkit import limits
from pnpkit.checks import check_game
from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.problems import Problem, Where, amended
from pnpkit.sources.files import Folder
from pnpkit.writers.saving import require_editable, save

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Gives any bytes back unchanged, and so stands in for every code page.
_BYTES = "latin-1"
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_PLAIN = re.compile(r"\w[\w .%\u00a0\u202f-]*")


class Change(Struct, frozen=True):
    where: Where
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.where}: changed {self.old} to {self.new}"

    def as_json(self) -> dict[str, object]:
        return {**self.where._asdict(), "old": self.old, "new": self.new}


def fix_game(path: Path, read: ReadOptions) -> list[Change]:
    """Mend a game in its own language only: a locale's counts must not rewrite the game's own numbers."""
    loaded = load_game(path, read)
    return apply_fixes(check_game(loaded.game), loaded.folder)


def left_over(problems: Iterable[Problem]) -> list[Problem]:
    """The problems after a fix, with no hint to run it again."""
    hint = "write {} by hand: --fix leaves tables alone, and values that an anchor shares"
    return [p if p.fix is None else amended(p, hint=hint.format(p.fix)) for p in problems]


def apply_fixes(problems: Iterable[Problem], folder: Folder) -> list[Change]:
    """Save each problem's `fix`. Those in tables, in values that aliases share, or that disagree are left."""
    wanted: dict[Where, set[tuple[str, str]]] = defaultdict(set)
    for problem in problems:
        if problem.fix is not None and problem.where.file.lower().endswith((".yaml", ".yml")):
            wanted[problem.where].add((problem.code, problem.fix))
    files: dict[str, YamlFile] = {}
    texts: dict[str, dict[Where, str]] = defaultdict(dict)
    for where, ((code, fix), *others) in sorted(wanted.items(), key=lambda item: item[0]):
        if where.file not in files:
            files[where.file] = YamlFile(folder, where.file)
        if not others and files[where.file].is_sure_of(where, key=code):
            texts[where.file][where] = fix
    edits = [files[name].edited(new) for name, new in texts.items()]
    for edit in edits:
        edit.save()
    return [change for edit in edits for change in edit.changes]


class EditedFile(Struct, frozen=True):
    """A file's new bytes, not yet saved."""

    path: Path
    data: bytes
    changes: tuple[Change, ...]

    def save(self) -> None:
        if self.changes:
            require_editable(self.path)
            save(self.path, self.data)


class _Spot(Struct, frozen=True):
    """A scalar: its index among the file's, its text's place within any quotes, and the scalar before it."""

    index: int
    start: int
    end: int
    quoted: bool
    key: str


class YamlFile:
    """A file as it is on the disk, with the place of each scalar that can be changed by itself."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._name = name
        self._data = folder.read(Path(name), limits.TEXT_FILE_BYTES)
        self._mark, self._codec, self._text = _decoded(self._data)
        events = _events(self._masked(self._text))
        self._values = _values(events)
        self._spots = _spots(events, self._masked(self._text), name)

    def is_sure_of(self, where: Where, *, key: str) -> bool:
        """In a code page a character may take two bytes, so a column alone may point at the wrong value."""
        return where in self._spots and (self._codec != _BYTES or self._spots[where].key.lower() == key)

    def edited(self, texts: Mapping[Where, str]) -> EditedFile:
        """The file with new text for these scalars. It has no changes unless it reads back as intended."""
        values, parts, changes, done = list(self._values), [], [], 0
        for where in sorted(texts.keys() & self._spots.keys()):
            spot, new = self._spots[where], texts[where]
            if new != values[spot.index] and (new.isascii() or self._codec != _BYTES):
                written = new if spot.quoted or _PLAIN.fullmatch(new) else self._written(spot, new)
                parts += [self._text[done : spot.start], written]
                changes.append(Change(where, values[spot.index], new))
                values[spot.index], done = new, spot.end
        text = "".join(parts) + self._text[done:]
        if not changes or _values(_events(self._masked(text))) != values:
            return EditedFile(Path(self._name), self._data, ())
        return EditedFile(Path(self._name), self._mark + text.encode(self._codec), tuple(changes))

    def _written(self, spot: _Spot, new: str) -> str:
        """A comma needs quotes only inside brackets, where the old text can't have had one."""
        if "," in self._values[spot.index] and _PLAIN.fullmatch(new.replace(",", "")):
            return new
        return json.dumps(new, ensure_ascii=False)

    def _masked(self, text: str) -> str:
        return re.sub(r"[^\0-\x7f]", "x", text) if self._codec == _BYTES else text


def _decoded(data: bytes) -> tuple[bytes, str, str]:
    """The byte order mark, the codec, and the text with its own line ends."""
    mark, codec = next(((mark, codec) for mark, codec in _MARKS if data.startswith(mark)), (b"", "utf-8"))
    try:
        return mark, codec, data[len(mark) :].decode(codec)
    except UnicodeDecodeError:
        return mark, _BYTES, data[len(mark) :].decode(_BYTES)


def _events(text: str) -> list[Any]:
    """No events for text that is not YAML: nothing in it is changed, and its problems stand."""
    try:
        return list(yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except yaml.YAMLError:
        return []


def _values(events: list[Any]) -> list[str]:
    return [event.value.strip() for event in events if isinstance(event, yaml.ScalarEvent)]


def _spots(events: list[Any], text: str, file: str) -> dict[Where, _Spot]:
    lines = [0, *(match.end() for match in _LINE_END.finditer(text)), len(text)]
    aliased = {event.anchor for event in events if isinstance(event, yaml.AliasEvent)}
    shared = [False]
    spots, index, key = {}, 0, ""
    for event in events:
        first, last = event.start_mark, event.end_mark
        if isinstance(event, yaml.CollectionStartEvent):
            shared.append(shared[-1] or event.anchor in aliased)
        elif isinstance(event, yaml.CollectionEndEvent):
            shared.pop()
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value.strip()
            # The span takes in any anchor, tag and quotes. Text that runs over several lines is not found in it.
            span = lines[first.line] + first.column, lines[last.line] + last.column
            start, escaped = text.rfind(value, *span), event.style == '"' and text.find("\\", *span) >= 0
            if value and start >= 0 and not (escaped or shared[-1] or event.anchor in aliased):
                where = Where(file, first.line + 1, first.column + 1)
                spots[where] = _Spot(index, start, start + len(value), bool(event.style), key)
            index, key = index + 1, value
    return spots
