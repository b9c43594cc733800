"""Read the manifests of kits that were built before."""

import codecs
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnpkit.model.load import ReadOptions
from pnpkit.pipeline.options import INHERITED, Options
from pnpkit.pipeline.record import FINGERPRINT_VERSION, FORMAT, Record
from pnpkit.problems import CallError, Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.units import card_size

MANIFEST = "manifest.json"
# A kit's folder keeps each manifest that was ever built there in this subfolder, by kit id.
HISTORY = ".history"

_KIT_ID = re.compile(r"[0-9a-fA-F]{8}")
_MAPPINGS = ("options", "read_as", "deck_names", "values", "distances", "scoring", "decks", "pieces", "pages")
_CARD_TYPES = (
    ("id", str),
    ("name", str),
    ("count", int),
    ("tags", list),
    ("fields", dict),
    ("front", str),
    ("back", str | None),
)


def find_manifest(name: str, output: Path) -> Path | None:
    """The manifest that a name stands for: a kit's id, its folder or the file itself. None if it is something else."""
    path = Path(name)
    if (path / MANIFEST).is_file() and not (path / "game.yaml").exists():
        return path / MANIFEST
    if path.suffix.lower() == ".json" and path.is_file():
        with path.open("rb") as stream:
            is_manifest = path.name == MANIFEST or b'"fingerprint_version"' in stream.read(8192)
        return path if is_manifest else None
    found = sorted(output.glob(f"*/*/{HISTORY}/{name.lower()}.json")) if _KIT_ID.fullmatch(name) else []
    # The same cards on another paper have the same id. The kit that was built last is the likeliest to be meant.
    return max(found, key=lambda file: file.stat().st_mtime_ns, default=None)


def read_manifest(path: Path) -> Record:
    where, hint = Where(shown(path)), "give the manifest.json of a kit, as pnpkit wrote it, or the game's old sources"
    try:
        record = json.loads(Folder(path.resolve().parent).read(path))
        if record["format"] > FORMAT or record["fingerprint_version"] > FINGERPRINT_VERSION:
            raise refusal("format", where, "a newer pnpkit wrote this manifest", "upgrade pnpkit")
        Options.of({key: record["options"][key] for key in INHERITED})
        read = ReadOptions().after(record["read_as"])
        card_size(read.size or "poker")
        codecs.lookup(read.encoding or "utf-8")
        whole = _is_whole(record) and all(isinstance(text, str) for text in (read.sheet or "", *(read.fields or ())))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        whole = False
    if not whole:
        raise refusal("manifest", where, "this is not a whole manifest", hint)
    return dict(record)


def _is_whole(record: Any) -> bool:
    cards = [card for key in ("decks", "pieces") for deck in record[key].values() for card in deck]
    return (
        all(isinstance(record[key], dict) for key in _MAPPINGS)
        and all(isinstance(record[key], str) for key in ("game", "language", "kit", "version"))
        and all(isinstance(value, list) for value in (record["tiles"], *record["pages"].values()))
        and all(isinstance(card[key], kind) for card in cards for key, kind in _CARD_TYPES)
    )


def written_before(listing: Path) -> Iterator[str]:
    """The files that a manifest says pnpkit wrote. None if it is gone or spoilt, so that nothing is removed.

    It is read only when they are asked for, since another build may replace it until this one has locked the folder.
    """
    try:
        files = json.loads(listing.read_bytes())["files"]
        yield from (name for name in files if isinstance(name, str))
    except (OSError, ValueError, LookupError, TypeError):
        return


def unknown_version(name: str, output: Path, failure: CallError) -> CallError:
    if _KIT_ID.fullmatch(name):
        return CallError(f"no kit in '{output}' has the id {name}: pass the -o that built it, or its manifest.json")
    return failure
