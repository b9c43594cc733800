"""Bring each deck's file of cards up to date with its shared sheet, or leave it as it was."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from pnpkit import limits
from pnpkit.model.load import Loaded, is_game_file
from pnpkit.model.shared_sheet import SharedSheet
from pnpkit.problems import CallError, GameError, Problem, Where, error, refusal, suggest, warning
from pnpkit.sources.cards import DATA_SUFFIXES
from pnpkit.sources.files import Folder, shown
from pnpkit.tools.backups import keep_copy
from pnpkit.tools.pull.answers import WORKBOOKS, downloaded_cards, earlier_cards
from pnpkit.tools.pull.changes import PulledChanges, changes_between
from pnpkit.tools.pull.download import Network, download
from pnpkit.tools.pull.ledger import digest, read_ledger, write_ledger
from pnpkit.tools.pull.links import Address, PullError, download_address
from pnpkit.writers.saving import require_editable, save


class PulledDeck(Struct, frozen=True):
    """`changes` is None if there were no earlier cards to compare with."""

    id: str
    cards: int
    changes: PulledChanges | None


class PulledFile(Struct, frozen=True):
    """`copy` holds the bytes that were replaced, unless an earlier pull wrote them."""

    path: Path
    written: bool
    copy: Path | None
    decks: tuple[PulledDeck, ...]


class Pull(Struct, frozen=True):
    """`left` are the files that stay as they were, for reasons that are among the problems."""

    files: tuple[PulledFile, ...]
    left: tuple[Path, ...]
    problems: tuple[Problem, ...]


def pull(loaded: Loaded, deck_ids: Sequence[str], network: Network, *, force: bool = False) -> Pull:
    """One file's failure does not stop the others."""
    files, left, problems = [], [], _slips(loaded)
    for path, sources in _sources_by_file(loaded, deck_ids).items():
        try:
            files.append(_pulled(loaded.folder, path, sources, network, problems, force=force))
        except PullError as failure:
            problems.append(error("pull", next(iter(sources.values())).link.where, failure.message, failure.hint))
            left.append(path)
        except GameError as failure:
            problems.extend(failure.problems)
            left.append(path)
    return Pull(tuple(files), tuple(left), tuple(problems))


def _slips(loaded: Loaded) -> list[Problem]:
    """The wrong keys and values in game.yaml. A misspelt `source` would otherwise leave its deck out in silence."""
    errors = (problem for problem in loaded.problems if problem.severity == "error")
    in_game_file = (problem for problem in errors if problem.where.file == loaded.game.where.file)
    return [problem for problem in in_game_file if problem.code in ("unknown-key", "value")]


def _sources_by_file(loaded: Loaded, deck_ids: Sequence[str]) -> dict[Path, dict[str, SharedSheet]]:
    """Decks that are tabs of one workbook share its file, and are pulled together."""
    game = loaded.game
    sources = {key: deck.source for key, deck in game.decks.items() if deck.source}
    if not sources and (slips := _slips(loaded)):
        raise GameError(slips)
    if not sources:
        hint = "in game.yaml, put the sheet's link under a deck, as 'source: https://docs.google.com/spreadsheets/…'"
        raise refusal("missing-key", game.where, "no deck has a 'source' to pull from", hint)
    for key in deck_ids:
        if key not in sources:
            raise CallError(f"there is no deck '{key}' with a source: {suggest(key, sources)}")
    by_file: dict[Path, dict[str, SharedSheet]] = {}
    for key, source in sources.items():
        by_file.setdefault(_destination(loaded.folder, source), {})[key] = source
    return {path: decks for path, decks in by_file.items() if not deck_ids or decks.keys() & deck_ids}


def _destination(folder: Folder, source: SharedSheet) -> Path:
    """A game that someone else wrote must not get a download saved anywhere but in a file of its cards."""
    name, root = source.file.strip().replace("\\", "/"), folder.root.resolve()
    is_plain = "\0" not in name and ":" not in name and not name.startswith("/")
    real = Path(os.path.realpath(root / name)) if is_plain else None
    if real is None or not real.is_relative_to(root):
        message = f"'{source.file}' leads outside the game's folder, where pull writes nothing"
        raise refusal("outside", source.file.where, message, "name a file in the folder")
    inside = real.relative_to(root)
    if real.suffix.lower() not in DATA_SUFFIXES or is_game_file(real) or any(part[0] == "." for part in inside.parts):
        message = f"pull does not write to '{source.file}', which is hidden or is no file of cards"
        raise refusal("value", source.file.where, message, "give it a name such as cards.csv or cards.xlsx")
    require_editable(real)
    return folder.root / inside


def _pulled(
    folder: Folder,
    path: Path,
    sources: Mapping[str, SharedSheet],
    network: Network,
    problems: list[Problem],
    *,
    force: bool,
) -> PulledFile:
    noticed: list[Problem] = []
    address = _address(path, list(sources.values()), network, noticed)
    data = download(address, limits.FILE_BYTES if path.suffix.lower() in WORKBOOKS else limits.TEXT_FILE_BYTES, network)
    # Read only now, since the file may have been edited during the download.
    old = folder.read(path) if os.path.lexists(path) else None
    decks = tuple(
        _compared(key, source, old, data, folder.root, path, noticed, force=force) for key, source in sources.items()
    )
    ledger, name = read_ledger(folder), path.relative_to(folder.root).as_posix()
    is_new, copy = old is None or digest(old) != digest(data), None
    if old is not None and is_new and ledger.get(name) != digest(old):
        if name in ledger and not force:
            hint = "make the same edits in the shared sheet; then --force replaces the file, and keeps a copy"
            raise refusal("local-edits", Where(shown(path)), "this file was edited since the last pull", hint)
        copy = keep_copy(path, old)
    if is_new:
        save(path, data)
    if ledger.get(name) != digest(data):
        try:
            write_ledger(folder, ledger | {name: digest(data)})
        except GameError as failure:
            noticed.extend(failure.problems)
    problems.extend(noticed)
    return PulledFile(path, is_new, copy, decks)


def _address(path: Path, sources: Sequence[SharedSheet], network: Network, problems: list[Problem]) -> Address:
    suffix = path.suffix.lower()
    address, *others = (download_address(source.link, suffix, network.allowed) for source in sources)
    if any(other != address for other in others):
        raise PullError(f"decks with different sources share the file {path.name}", "give each a file of its own")
    for source in sources if address.is_google and suffix not in WORKBOOKS else ():
        if source.encoding and not source.encoding.lower().replace("-", "").startswith("utf8"):
            message = f"Google sends UTF-8, which would be garbled if read as {source.encoding}"
            raise refusal("encoding", source.encoding.where, message, "remove the deck's 'encoding'")
        if source.sheet:
            message = f"'sheet' does not choose the tab for a {suffix} file: the link does"
            hint = "copy the link while that tab is open and remove 'sheet', or name the file .xlsx"
            problems.append(warning("sheet", source.sheet.where, message, hint))
    return address


def _compared(
    key: str,
    source: SharedSheet,
    old: bytes | None,
    data: bytes,
    root: Path,
    path: Path,
    problems: list[Problem],
    *,
    force: bool,
) -> PulledDeck:
    after = downloaded_cards(data, root, path, source, problems)
    before = earlier_cards(old, root, path, source) if old else None
    if before is None:
        return PulledDeck(key, len(after.cards), None)
    if before.labels and not before.labels.keys() & after.labels.keys() and not force:
        message = f"the download has none of the columns of {path.name}, so it may be another tab or an error's text"
        raise PullError(message, "check the link; if it is right, --force replaces the file")
    return PulledDeck(key, len(after.cards), changes_between(before.cards, after.cards))
