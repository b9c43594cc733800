"""A patch kit: only what must be printed to turn an old kit into the new one."""

from collections import Counter
from typing import NamedTuple

from pnpkit.pipeline import kit, record
from pnpkit.pipeline.components import Components
from pnpkit.pipeline.kit import Kit
from pnpkit.pipeline.record import Record, cards_in
from pnpkit.problems import CallError, excerpt

SLIP = "slip.pdf"


class Copies(NamedTuple):
    deck: str
    card: Record
    number: int


def lacking(wanted: Record, held: Record, *, backs: bool) -> list[Copies]:
    """The copies in one kit that the other has no card with the same sides for."""

    def look(card: Record) -> tuple[str, str | None]:
        return card["front"], card["back"] if backs else None

    # A card is first matched with its own earlier copies, so that the right one of two look-alikes is named.
    own = Counter({(deck, card["id"], look(card)): card["count"] for deck, card in cards_in(held)})
    short = []
    for deck, card in cards_in(wanted):
        key = deck, card["id"], look(card)
        short.append(Copies(deck, card, max(0, card["count"] - own[key])))
        own[key] -= card["count"]
    spare: Counter[tuple[str, str | None]] = Counter()
    for (_, _, sides), count in (+own).items():
        spare[sides] += count
    found = []
    for deck, card, count in short:
        taken = min(count, spare[look(card)])
        spare[look(card)] -= taken
        found += [Copies(deck, card, count - taken)] * (count > taken)
    return found


def plan_patch(parts: Components, old: Record) -> Kit | None:
    """None if nothing that is printed has changed. `--deck` and `--card` narrow it to those cards."""
    pages = kit.paged(parts)
    new = record.record_of(parts, pages)
    if not _are_related(old, new):
        raise CallError(f"that is a kit of '{excerpt(old['game'])}', which has nothing in common with this game")
    if parts.options.is_partial:
        old = _narrowed(old, new, parts)
    backs = parts.options.layout != "fronts"
    put_in, take_out = lacking(new, old, backs=backs), lacking(old, new, backs=backs)
    changed = {
        name: [n for n, page in enumerate(prints, 1) if old["pages"].get(name, [])[n - 1 : n] != [page]]
        for name, prints in new["pages"].items()
    }
    dropped = {
        name: list(range(len(new["pages"].get(name, ())) + 1, len(prints) + 1)) for name, prints in old["pages"].items()
    }
    if not (put_in or take_out or any(changed.values()) or any(dropped.values())):
        return None
    by_key = {(item.deck.id, item.card.id): item for item in parts.cards}
    wanted = [(by_key[deck, card["id"]], count) for deck, card, count in put_in]
    printouts, placements = kit.imposed(parts, wanted, new["kit"])
    printouts |= {
        name: kit.single([pages[name][n - 1] for n in numbers]) for name, numbers in changed.items() if numbers
    }
    patch = {
        "since": old["kit"],
        "take_out": _listed(take_out, old),
        "put_in": _listed(put_in, new),
        "replace_pages": {name: numbers for name, numbers in changed.items() if numbers},
        "discard_pages": {name: numbers for name, numbers in dropped.items() if numbers},
    }
    printouts[SLIP] = kit.single(kit.own_document(parts, "slip", _slip_names(parts, patch, new["kit"])))
    return Kit(parts, kit.kit_folder(parts, "-patch"), printouts, new | {"patch": patch, "placements": placements})


def _are_related(old: Record, new: Record) -> bool:
    def names(kit_record: Record) -> set[str]:
        return {kit_record["game"], *kit_record["deck_names"], *(card["id"] for _, card in cards_in(kit_record))}

    return not names(old).isdisjoint(names(new))


def _narrowed(old: Record, new: Record, parts: Components) -> Record:
    chosen = {(deck, card["id"]) for deck, card in cards_in(new)}
    sections = {
        section: {
            deck: [card for card in cards if deck in parts.options.decks or (deck, card["id"]) in chosen]
            for deck, cards in old[section].items()
        }
        for section in ("decks", "pieces")
    }
    return old | sections | {"pages": {}}


def _listed(copies: list[Copies], source: Record) -> list[Record]:
    namesakes: dict[tuple[str, str], list[Record]] = {}
    for deck, card in cards_in(source):
        namesakes.setdefault((deck, card["name"]), []).append(card["fields"])
    return [
        {
            "deck": deck,
            "deck_name": source["deck_names"].get(deck, deck),
            "id": card["id"],
            "name": _told_apart(card, namesakes[deck, card["name"]]),
            "count": count,
        }
        for deck, card, count in copies
    ]


def _told_apart(card: Record, namesakes: list[Record]) -> str:
    """A card's name and, if others in its deck have that name, the fields in which it differs from them."""
    own = [text for key, text in card["fields"].items() if any(other.get(key) != text for other in namesakes)]
    return f"{card['name']} ({excerpt(', '.join(filter(None, own)), 80)})" if any(own) else str(card["name"])


def _slip_names(parts: Components, patch: Record, kit_id: str) -> Record:
    def files(key: str) -> list[Record]:
        found = [(name, title) for name, title in kit.SECTIONS if name in patch[key]]
        return [{"name": kit.own_word(parts, title), "pages": patch[key][name]} for name, title in found]

    return patch | {"kit": kit_id, "replace_pages": files("replace_pages"), "discard_pages": files("discard_pages")}
