"""A patch kit: only what must be printed to turn an old kit into the new one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit.impose.nets import CUBE_FACES
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.assembly import PlannedKit, boxes, imposed, kit_folder, recorded, title_of
from pnpkit.kit.boxes import is_boxed
from pnpkit.kit.game_box import box_in_patch
from pnpkit.kit.manifest import Manifest, Patch, RecordedCard, Swap
from pnpkit.kit.migration import migrated
from pnpkit.kit.pages import Pager
from pnpkit.kit.printouts import BOOKLET, BOX, GAME_BOX, RULES, SLIP, on_sheets
from pnpkit.kit.rulebook import booklet_printout, rules_printouts
from pnpkit.problems import CallError, Problem, excerpt, note

Look = tuple[str, str | None, str]


class _Copies(NamedTuple):
    card: RecordedCard
    number: int


def plan_patch(artwork: Artwork, old: Manifest) -> PlannedKit | None:
    """None if there is nothing to print or take out. `--deck` and `--card` narrow it to those cards."""
    options = artwork.options
    pager = Pager(artwork.edition, options)
    new, paged = recorded(artwork, pager)
    if not _are_related(old, new):
        raise CallError(f"that is a kit of '{excerpt(old.game)}', which has nothing in common with this game")
    old = _as_printed(migrated(old, artwork, paged))
    new = _after(old, new)
    backs = options.layout != "fronts"
    put_in, take_out = _lacking(new, old, backs=backs), _lacking(old, new, backs=backs)
    replaced = {file: numbers for file in paged if (numbers := _pages_to_replace(file, old, new))}
    discarded = {file: numbers for file in old.pages if (numbers := _pages_to_discard(file, old, new))}
    new_box, inside = box_in_patch(pager, artwork, old.box)
    if not (put_in or take_out or replaced or discarded or options.boxes or new_box):
        return None

    patch = Patch(old.kit, _swaps(take_out, old), _swaps(put_in, new), replaced, discarded)
    drawn = {(art.deck.id, art.card.id): art for art in artwork.cards}
    printouts, new = imposed(pager, [(drawn[card.deck, card.id], number) for card, number in put_in], new)
    for file, numbers in replaced.items():
        two_sided = file in new.two_sided and options.layout == "duplex"
        pages = [paged[file][number - 1] for number in numbers]
        if file == RULES:
            printouts |= rules_printouts(pager, pages, two_sided=two_sided)
        else:
            printouts[file] = booklet_printout(pages) if file == BOOKLET else on_sheets(pages, two_sided=two_sided)
    if (box := boxes(pager)).pages:
        printouts[BOX] = box
    if new_box:
        printouts[GAME_BOX] = new_box
    printouts[SLIP] = on_sheets(pager.own_document("slip", _slip_names(pager, patch, new.kit)))
    return PlannedKit(
        artwork=artwork,
        folder=kit_folder(artwork, "-patch"),
        printouts=printouts,
        svgs={},
        manifest=replace(new, patch=patch, box=inside),
        translator=pager.context.translator,
        problems=pager.problems(*artwork.problems, *_outgrown_boxes(artwork, old, new)),
    )


def _are_related(old: Manifest, new: Manifest) -> bool:
    def names(manifest: Manifest) -> set[str]:
        return {manifest.game, *manifest.deck_names, *(card.id for card in manifest.cards)}

    return not names(old).isdisjoint(names(new))


def _as_printed(manifest: Manifest) -> Manifest:
    """A manifest has the backs that its cards would have, even if only fronts were printed."""
    if manifest.options.layout != "fronts":
        return manifest
    return replace(manifest, cards=tuple(card._replace(back=None) for card in manifest.cards))


def _after(old: Manifest, new: Manifest) -> Manifest:
    """What the box will hold. Whatever a narrowed patch leaves alone is still as it was."""
    options = new.options
    kept_boxes = replace(options, boxes=tuple(dict.fromkeys((*old.options.boxes, *options.boxes))))
    new = replace(new, options=kept_boxes, two_sided=tuple(dict.fromkeys((*old.two_sided, *new.two_sided))))
    if not options.is_partial:
        return new
    chosen = {(card.deck, card.id) for card in new.cards}
    cubes = {card.deck for card in new.cards if card.is_on_cube}
    left_alone = [
        card
        for card in old.cards
        if not options.chooses(card.deck, card.id, card.name)
        and (card.deck, card.id) not in chosen
        and card.deck not in cubes
    ]
    return replace(
        new,
        cards=(*new.cards, *left_alone),
        deck_names={**old.deck_names, **new.deck_names},
        fonts={**old.fonts, **new.fonts},
        values=old.values,
        numbers=old.numbers,
        pages=old.pages,
    )


def _lacking(wanted: Manifest, held: Manifest, *, backs: bool) -> list[_Copies]:
    """The copies in one kit that the other has no card with the same sides for."""

    def look(card: RecordedCard) -> Look:
        return card.front, card.back if backs else None, card.form

    # A card is first matched with its own earlier copies, so that the right one of two look-alikes is named.
    unmatched = Counter({(card.deck, card.id, look(card)): card.copies for card in held.cards})
    short = []
    for card in wanted.cards:
        key = card.deck, card.id, look(card)
        short.append(_Copies(card, max(0, card.copies - unmatched[key])))
        unmatched[key] -= card.copies
    spare: Counter[Look] = Counter()
    for (_, _, sides), number in (+unmatched).items():
        spare[sides] += number
    lacking = []
    for card, number in short:
        taken = min(number, spare[look(card)])
        spare[look(card)] -= taken
        if number > taken:
            lacking.append(_Copies(card, number - taken))
    return lacking


def _pages_to_replace(file: str, old: Manifest, new: Manifest) -> list[int]:
    """Each page on a sheet that has a page changed, added or dropped."""
    if new.options.is_partial:
        return []
    before, after = old.pages.get(file, ()), new.pages.get(file, ())
    step = 2 if file in new.two_sided else 1
    numbers: list[int] = []
    for start in range(0, len(after), step):
        if list(before[start : start + step]) != list(after[start : start + step]):
            numbers += range(start + 1, min(start + step, len(after)) + 1)
    return numbers


def _pages_to_discard(file: str, old: Manifest, new: Manifest) -> list[int]:
    return list(range(len(new.pages.get(file, ())) + 1, len(old.pages[file]) + 1))


def _swaps(copies: Sequence[_Copies], manifest: Manifest) -> tuple[Swap, ...]:
    namesakes: dict[tuple[str, str], list[RecordedCard]] = {}
    for card in manifest.cards:
        namesakes.setdefault((card.deck, card.name), []).append(card)
    faces: Counter[str] = Counter()
    for card, number in copies:
        if card.is_on_cube:
            faces[card.deck] += number
    names = {deck: manifest.deck_names.get(deck, deck) for deck in faces}
    cubes = tuple(Swap(deck, name, deck, name, faces[deck] // CUBE_FACES) for deck, name in names.items())
    return cubes + tuple(
        Swap(
            card.deck,
            manifest.deck_names.get(card.deck, card.deck),
            card.id,
            _told_apart(card, namesakes[card.deck, card.name]),
            number,
        )
        for card, number in copies
        if not card.is_on_cube
    )


def _told_apart(card: RecordedCard, namesakes: Sequence[RecordedCard]) -> str:
    """A card's name and, if others in its deck have that name, the fields in which it differs from them."""
    differing = [
        text for key, text in card.fields.items() if text and any(other.fields.get(key) != text for other in namesakes)
    ]
    return f"{card.name} ({excerpt(', '.join(differing), 80)})" if differing else card.name


def _outgrown_boxes(artwork: Artwork, old: Manifest, new: Manifest) -> Iterator[Problem]:
    for deck in artwork.game.decks.values():
        if is_boxed(deck, old.options.boxes) and not is_boxed(deck, artwork.options.boxes):
            before, after = (sum(card.copies for card in kit.cards if card.deck == deck.id) for kit in (old, new))
            if after > before:
                message = f"'{deck.id}' grows from {before:,} cards to {after:,}, and may not fit its old box"
                yield note("old-box", deck.where, message, f"add --box {deck.id} to print a new one")


def _slip_names(pager: Pager, patch: Patch, kit_id: str) -> dict[str, object]:
    def titled(pages: Mapping[str, Sequence[int]]) -> list[dict[str, object]]:
        # The booklet's pages are the two sides of each of its sheets.
        listed = {**pages, BOOKLET: [side // 2 for side in pages.get(BOOKLET, ())[1::2]]}
        return [{"name": title_of(file, pager), "pages": numbers} for file, numbers in listed.items() if numbers]

    pages = {"replace_pages": titled(patch.replace_pages), "discard_pages": titled(patch.discard_pages)}
    return {**patch.as_json(), **pages, "kit": kit_id}
