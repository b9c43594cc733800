"""What changed between two versions of a game."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pnpkit.model.game import percent
from pnpkit.model.load import ReadOptions
from pnpkit.pipeline.manifests import find_manifest, read_manifest
from pnpkit.pipeline.options import INHERITED, Options
from pnpkit.pipeline.record import Record, cards_in
from pnpkit.pipeline.versions import Version, composed
from pnpkit.problems import CallError
from pnpkit.sources.locate import locate, locate_all
from pnpkit.tools.diff.matching import Held, pair_cards


@contextmanager
def two_versions(
    old: str, new: str, read: ReadOptions, language: str | None, given: Mapping[str, Any], output: Path
) -> Iterator[tuple[Version, Version]]:
    """Sources are drawn as a manifest on the other side was, so that only real changes show."""
    manifests = [read_manifest(path) if path else None for path in (find_manifest(name, output) for name in (old, new))]
    printed = next(filter(None, manifests), None)
    options = Options.of({**{key: printed["options"][key] for key in INHERITED if printed}, **given})
    if printed:
        language, read = language or printed["language"], read.after(printed["read_as"])
    near = _game_at_hand([name for name, manifest in zip((new, old), manifests[::-1], strict=True) if not manifest])
    with ExitStack() as stack:
        before, after = (
            Version(manifest)
            if manifest
            else stack.enter_context(composed(name, near, read, options, language, output))
            for name, manifest in zip((old, new), manifests, strict=True)
        )
        yield before, after


def _game_at_hand(names: list[str]) -> Path | None:
    """The game that a git revision is a revision of: the other argument, or else the only game here."""
    for name in names:
        try:
            return locate(name)
        except CallError:
            continue
    here = locate_all([])
    return here[0] if len(here) == 1 else None


def differences(old: Record, new: Record) -> Record:
    """A card has `changed` if its print has. If only its data has, it is `unprinted`."""
    pairing = pair_cards(*([Held(*pair) for pair in cards_in(record)] for record in (old, new)))
    found: Record = {
        "added": [_named(held) | {"count": held.card["count"]} for held in pairing.added],
        "removed": [_named(held) | {"count": held.card["count"]} for held in pairing.removed],
        "changed": [],
        "recounted": [],
        "unprinted": [],
    }
    for before, after in pairing.pairs:
        sides = [side for side in ("front", "back") if before.card[side] != after.card[side]]
        fields = _changes(*({**held.card["fields"], "tags": ", ".join(held.card["tags"])} for held in (before, after)))
        named = _named(after) | {"old_deck": before.deck, "old_id": before.card["id"]}
        if sides or fields:
            found["changed" if sides else "unprinted"].append(named | {"sides": sides, "fields": fields})
        if before.card["count"] != after.card["count"]:
            found["recounted"].append(_named(after) | {"old": before.card["count"], "new": after.card["count"]})
    tiles = [dict(enumerate(record["tiles"], 1)) for record in (old, new)]
    return found | {
        "tiles": _changes(*tiles),
        "odds": _odds(pairing.pairs, old, new),
        **{key: _changes(old[key], new[key]) for key in ("distances", "scoring", "values")},
        "pages": _pages(old["pages"], new["pages"]),
    }


def _named(held: Held) -> Record:
    return {"deck": held.deck, "id": held.card["id"], "name": held.card["name"]}


def _changes(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> list[Record]:
    pairs = ((key, old.get(key, ""), new.get(key, "")) for key in {**old, **new})
    return [{"name": key, "old": before, "new": after} for key, before, after in pairs if before != after]


def _odds(pairs: list[tuple[Held, Held]], old: Record, new: Record) -> list[Record]:
    """Each card whose chance of being drawn, in whole percent, has moved."""
    totals = [
        {deck: sum(card["count"] for card in cards) for deck, cards in record["decks"].items()} for record in (old, new)
    ]
    found = []
    for pair in pairs:
        before, after = (
            percent(held.card["count"], total.get(held.deck, 0)) for held, total in zip(pair, totals, strict=True)
        )
        found += [_named(pair[1]) | {"old": before, "new": after}] * (before != after)
    return found


def _pages(old: Mapping[str, list[str]], new: Mapping[str, list[str]]) -> dict[str, list[int]]:
    both = {name: enumerate(zip_longest(old.get(name, ()), new.get(name, ())), 1) for name in {**old, **new}}
    changed = {name: [number for number, (before, after) in pages if before != after] for name, pages in both.items()}
    return {name: numbers for name, numbers in changed.items() if numbers}
