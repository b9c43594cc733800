"""Find, read and write manifest.json."""

import codecs
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from pnpkit.drawing.fingerprints import FINGERPRINT_VERSION
from pnpkit.kit.manifest import Manifest, RecordedCard
from pnpkit.kit.options import INHERITED, Options
from pnpkit.kit.printouts import RULES
from pnpkit.mechanics.numbers import NUMBER_TITLES
from pnpkit.model.load import ReadOptions
from pnpkit.problems import CallError, Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.units import card_size

T = TypeVar("T")

FORMAT = 1
MANIFEST = "manifest.json"
# A kit's folder keeps each manifest that was ever built there in this subfolder, by kit id.
HISTORY = ".history"

_KIT_ID = re.compile(r"[0-9a-fA-F]{8}")


def find_manifest(name: str, output: Path) -> Path | None:
    """The manifest that a name stands for: a kit's id, its folder or the file itself. None if it is something else."""
    path = Path(name)
    if (path / MANIFEST).is_file() and not (path / "game.yaml").exists():
        return path / MANIFEST
    if path.suffix.lower() == ".json" and path.is_file():
        with path.open("rb") as stream:
            is_manifest = path.name == MANIFEST or b'"fingerprint_version"' in stream.read(8192)
        return path if is_manifest else None
    kept = sorted(output.glob(f"*/*/{HISTORY}/{name.lower()}.json")) if _KIT_ID.fullmatch(name) else []
    # The same cards on another paper have the same id. The kit that was built last is the likeliest to be meant.
    return max(kept, key=lambda file: file.stat().st_mtime_ns, default=None)


def unknown_version(name: str, output: Path, failure: CallError) -> CallError:
    if _KIT_ID.fullmatch(name):
        return CallError(f"no kit in '{output}' has the id {name}: pass the -o that built it, or its manifest.json")
    if name in ("last", "latest", "previous"):
        return CallError(f"'{name}' names no kit: give the id at the foot of your card sheets, or the kit's folder")
    return failure


def written_before(listing: Path) -> Iterator[str]:
    """The files that a manifest says pnpkit wrote. None if it is gone or spoilt, so that nothing is removed.

    It is read only when they are asked for, since another build may replace it until this one has locked the folder.
    """
    try:
        files = json.loads(listing.read_bytes())["files"]
        yield from (name for name in files if isinstance(name, str))
    except (OSError, ValueError, LookupError, TypeError):
        return


def was_low_ink(path: Path) -> bool | None:
    """None if there is no such manifest, or it is spoilt."""
    try:
        return bool(json.loads(path.read_bytes())["options"]["low_ink"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def read_manifest(path: Path) -> Manifest:
    """What the box holds, without how it was laid out. Raises GameError."""
    where = Where(shown(path))
    try:
        stored = json.loads(Folder(path.resolve().parent).read(path))
        if stored["format"] > FORMAT or stored["fingerprint_version"] > FINGERPRINT_VERSION:
            raise refusal("format", where, "a newer pnpkit wrote this manifest", "upgrade pnpkit")
        return _manifest(stored)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        hint = "give the manifest.json of a kit, as pnpkit wrote it, or the game's old sources"
        raise refusal("manifest", where, "this is not a whole manifest", hint) from None


def _manifest(stored: Mapping[str, Any]) -> Manifest:
    options = Options.of({key: stored["options"][key] for key in (*INHERITED, "boxes") if key in stored["options"]})
    _require_readable(stored["read_as"])
    numbers = {key: stored[key] for key in NUMBER_TITLES if key in stored}
    if not all(isinstance(recorded, list | dict) for recorded in numbers.values()):
        raise TypeError("these are not numbers")
    return Manifest(
        game=_typed(stored["game"], str),
        title=_typed(stored["title"], str),
        version=_typed(stored["version"], str),
        language=_typed(stored["language"], str),
        stated_id=_typed(stored["kit"], str),
        options=options,
        read_as=stored["read_as"],
        fonts=_typed(stored.get("fonts", {}), dict),
        deck_names=_typed(stored["deck_names"], dict),
        values=_typed(stored["values"], dict),
        numbers=numbers,
        cards=tuple(
            _card(card, deck, is_piece=section == "pieces")
            for section in ("decks", "pieces")
            for deck, cards in stored[section].items()
            for card in cards
        ),
        pages={file: _texts(pages) for file, pages in stored["pages"].items()},
        two_sided=tuple(_texts(stored.get("two_sided", [RULES] if options.layout == "duplex" else []))),
        box=tuple(map(float, _typed(stored.get("box", []), list))),
    )


def _card(stored: Mapping[str, Any], deck: str, *, is_piece: bool) -> RecordedCard:
    words = stored.get("words")
    return RecordedCard(
        deck=deck,
        is_piece=is_piece,
        id=_typed(stored["id"], str),
        name=_typed(stored["name"], str),
        copies=_typed(stored["count"], int),
        tags=tuple(_texts(stored["tags"])),
        fields={key: _typed(text, str) for key, text in stored["fields"].items()},
        front=_typed(stored["front"], str),
        back=None if stored["back"] is None else _typed(stored["back"], str),
        form=_typed(stored.get("form", ""), str),
        words=None if words is None else {side: _typed(text, str) for side, text in words.items()},
    )


def _require_readable(read_as: Mapping[str, Any]) -> None:
    read = ReadOptions().after(read_as)
    card_size(read.size or "poker")
    codecs.lookup(read.encoding or "utf-8")
    _texts([*read.sheets, read.template or "", *(read.fields or ())])


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is not a {kind.__name__}")
    return value


def _texts(value: object) -> list[str]:
    return [_typed(text, str) for text in _typed(value, list)]


def as_bytes(manifest: Manifest, files: Sequence[str]) -> bytes:
    """JSON with a line for each card and placement, so that it reads well and is quick to write."""
    encoder = msgspec.json.Encoder(enc_hook=str)

    def line(value: Any) -> bytes:
        try:
            return msgspec.json.format(encoder.encode(value), indent=0)
        except UnicodeEncodeError:  # a file's name may hold bytes that are no text
            return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")

    def written(value: Any, indent: bytes) -> bytes:
        inner = indent + b"  "
        if isinstance(value, dict) and value and len(indent) < 4:
            entries = [b"%s%s: %s" % (inner, line(key), written(item, inner)) for key, item in value.items()]
            return b"{\n%s\n%s}" % (b",\n".join(entries), indent)
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return b"[\n%s\n%s]" % (b",\n".join([inner + line(item) for item in value]), indent)
        return line(value)

    return written(_as_json(manifest, files), b"") + b"\n"


def _as_json(manifest: Manifest, files: Sequence[str]) -> dict[str, Any]:
    stored: dict[str, Any] = {
        "format": FORMAT,
        "files": list(files),
        "game": manifest.game,
        "title": manifest.title,
        "version": manifest.version,
        "language": manifest.language,
        "kit": manifest.kit,
        "options": manifest.options.as_json(),
        "read_as": dict(manifest.read_as),
        "fingerprint_version": FINGERPRINT_VERSION,
        "fonts": dict(manifest.fonts),
        "deck_names": dict(manifest.deck_names),
        "values": dict(manifest.values),
        **manifest.numbers,
        "decks": {},
        "pieces": {},
        "pages": dict(manifest.pages),
        "two_sided": manifest.two_sided,
    }
    for card in manifest.cards:
        stored["pieces" if card.is_piece else "decks"].setdefault(card.deck, []).append(
            {
                "id": card.id,
                "name": card.name,
                "count": card.copies,
                "tags": card.tags,
                "fields": card.fields,
                "front": card.front,
                "back": card.back,
                "words": card.words,
                **({"form": card.form} if card.form else {}),
            }
        )
    if manifest.box:
        stored["box"] = manifest.box
    if manifest.patch:
        stored["patch"] = manifest.patch.as_json()
    stored["placements"] = [slot._asdict() for slot in manifest.placements]
    stored["piece_placements"] = [slot._asdict() for slot in manifest.piece_placements]
    return stored
