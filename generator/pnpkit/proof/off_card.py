"""Icons and images that run off the card by accident."""

from collections.abc import Iterator

from pnpkit.drawing.items import ART, ICON, Drawing, Flaw, Group, Picture
from pnpkit.drawing.paths import Box
from pnpkit.drawing.thumbnails import thumbnail
from pnpkit.proof.page import ProofPage
from pnpkit.proof.paints import Coat

_SLACK_MM = 0.2
# A larger picture is art, which is taken to bleed on purpose if a fair share of it is on the card.
_LARGEST_ICON_MM = 24
_FAIR_SHARE = 0.3


def check(page: ProofPage) -> Iterator[Flaw]:
    for coat in page.coats.all:
        item = coat.mark.item
        is_picture = isinstance(item, Picture) or (isinstance(item, Group) and item.role in (ART, ICON))
        if is_picture and not coat.mark.setting.bleeds and (fault := _fault(coat, page.drawing)):
            hint = "move it inwards or, if it is meant to, give it 'bleed: true'"
            yield Flaw("off-card", coat.mark.where, f"this picture {fault}", hint, "warning", str(coat.mark.where))


def _fault(coat: Coat, drawing: Drawing) -> str | None:
    trim, box = drawing.trim, coat.box
    if not (box.width and box.height):
        return "is wholly outside its clip, and does not print" if coat.mark.setting.clip and coat.has_ink else None
    middle = box.x + box.width / 2, box.y + box.height / 2
    if trim.grown(_SLACK_MM).surrounds([box]):
        return "is mostly beyond the cut" if drawing.outline and not drawing.outline.holds(*middle) else None
    on_card = box.within(trim)
    if not (on_card.width and on_card.height):
        return "is wholly off the card, and does not print"
    spans_card = on_card.width > trim.width - _SLACK_MM or on_card.height > trim.height - _SLACK_MM
    is_art = max(box.width, box.height) > _LARGEST_ICON_MM
    if spans_card or (is_art and on_card.width * on_card.height >= _FAIR_SHARE * box.width * box.height):
        return None
    ink = _inked_part(coat)
    overhang = max(-ink.x, -ink.y, ink.right - trim.width, ink.bottom - trim.height)
    return f"runs {overhang:.1f} mm off the card" if overhang > _SLACK_MM else None


def _inked_part(coat: Coat) -> Box:
    """An image may have a see-through margin."""
    item = coat.mark.item
    if not isinstance(item, Picture) or item.raster.opaque:
        return coat.box
    image = thumbnail(item.raster)
    left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, *image.size)
    inked = Box(left / image.width, top / image.height, (right - left) / image.width, (bottom - top) / image.height)
    return inked.moved(coat.mark.matrix).within(coat.box)
