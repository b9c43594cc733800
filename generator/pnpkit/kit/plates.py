"""Write a large deck's fronts for its sheets where they are drawn, so that their drawings need not be sent or kept."""

from pnpkit.drawing.items import Drawing, Group, Plate
from pnpkit.impose.bleed import cut_out
from pnpkit.kit.cards import Sides
from pnpkit.kit.credits import credits_in
from pnpkit.kit.options import Options
from pnpkit.model.game import Deck
from pnpkit.writers.pdf_content import ContentWriter
from pnpkit.writers.pdf_images import ImageStore


class PlateMaker:
    """For one volume of cards. Its fonts have codes of their own, so it makes no difference which process writes it."""

    def __init__(self, volume: int, options: Options, images: ImageStore, *, has_packs: bool) -> None:
        self._options, self._images, self._has_packs = options, images, has_packs
        self._content = ContentWriter(most_dpi=options.most_dpi, font_suffix=f"v{volume}")
        self._last_back = ""

    def plated(self, deck: Deck, sides: Sides) -> Sides:
        """Backs and pieces stay as drawings, since laying them out looks at their edges. Their images are packed."""
        front, back = sides.front, sides.back
        if deck.is_pieces or deck.shape != "rectangle":
            self._pack_images(front.drawing)
        else:
            sides = sides._replace(
                front=front._replace(drawing=self._plate(front.drawing, self._options.bleed_of(deck)))
            )
        if back and back.fingerprint != self._last_back:
            self._last_back = back.fingerprint
            self._pack_images(back.drawing)
        return sides

    def _plate(self, face: Drawing, bleed: float) -> Drawing:
        content = self._content
        plate = Plate(content.operators(cut_out(face, bleed).items), content.resources, face.trim, bleed)
        for use in content.new_images():
            self._images.prepare(use)
        credits = sorted(set(credits_in(face.items))) if self._has_packs else []
        return Drawing(face.size, (plate, *[Group((), credit=credit) for credit in credits]), face.safe)

    def _pack_images(self, face: Drawing) -> None:
        content = ContentWriter(most_dpi=self._options.most_dpi)
        content.operators(face.items)
        for use in content.new_images():
            self._images.prepare(use)
