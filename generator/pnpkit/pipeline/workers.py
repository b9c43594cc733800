"""Share a large game's volumes of cards among processes. The result is the same as with one."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing.typeface import Typeface
from pnpkit.kit.cards import Sides, draw_sides
from pnpkit.kit.credits import has_packs
from pnpkit.kit.options import Options
from pnpkit.kit.plates import PlateMaker
from pnpkit.language.edition import Edition
from pnpkit.language.translator import Asked
from pnpkit.layout.contexts import new_context
from pnpkit.layout.scope import Context
from pnpkit.pipeline.sharing import seats_for, shared_out
from pnpkit.pipeline.volumes import Volume
from pnpkit.problems import Problem
from pnpkit.writers.pdf_images import ImageStore, PackedImage


class Order(Struct, frozen=True):
    """What to draw cards from. If they are `plated`, their fronts come back fit only for sheets."""

    edition: Edition
    options: Options
    plated: bool


class _Delivery(NamedTuple):
    """A volume from a worker, and what was noted, translated, used and packed since the one before."""

    sides: list[Sides]
    notes: list[Problem]
    asked: Asked
    translation_problems: list[Problem]
    fonts: set[Typeface]
    files: set[Path]
    images: dict[str, PackedImage]


def shared_sides(
    context: Context, images: ImageStore, order: Order, volumes: Sequence[Volume], workers: int
) -> Generator[Sides, None, None]:
    """Each card's sides, in order."""
    seats = seats_for([volume.work for volume in volumes], workers)
    if seats == 1:
        for volume in volumes:
            yield from _drawn(context, images, order, volume)
        return

    def here(volume: Volume) -> list[Sides] | _Delivery:
        return list(_drawn(context, images, order, volume))

    with closing(shared_out(volumes, seats, here, partial(_deliveries, order))) as results:
        for result in results:
            yield from _taken(result, context, images) if isinstance(result, _Delivery) else result


def _drawn(context: Context, images: ImageStore, order: Order, volume: Volume) -> Iterator[Sides]:
    maker = (
        PlateMaker(volume.number, order.options, images, has_packs=has_packs(context.folder)) if order.plated else None
    )
    drawn = draw_sides(context, volume.cards, draft=order.options.draft)
    for sides, (deck, _) in zip(drawn, volume.cards, strict=True):
        yield maker.plated(deck, sides) if maker else sides


def _taken(delivery: _Delivery, context: Context, images: ImageStore) -> list[Sides]:
    context.notes.extend(delivery.notes)
    context.translator.absorb(delivery.asked, delivery.translation_problems)
    context.fonts.in_use |= delivery.fonts
    context.folder.used |= delivery.files
    images.take(delivery.images)
    return delivery.sides


def _deliveries(order: Order, volumes: Sequence[Volume]) -> Iterator[_Delivery]:
    context, images = new_context(order.edition, low_ink=order.options.low_ink), ImageStore()
    translator, fonts_sent, files_sent = context.translator, set[Typeface](), set(context.folder.used)
    for volume in volumes:
        notes, asked, problems = len(context.notes), len(translator.seen), len(translator.problems)
        sides = list(_drawn(context, images, order, volume))
        fonts, files = context.fonts.in_use - fonts_sent, context.folder.used - files_sent
        fonts_sent |= fonts
        files_sent |= files
        newly_asked = dict(islice(translator.seen.items(), asked, None))
        yield _Delivery(
            sides, context.notes[notes:], newly_asked, translator.problems[problems:], fonts, files, images.hand_over()
        )
