"""Put into a file each resource that its operators name, once, when it is first needed."""

import re
from collections.abc import Mapping

from pnpkit.writers.numbers import numbers
from pnpkit.writers.pdf_codes import CodedFont
from pnpkit.writers.pdf_content import Form, Resource, SoftMask
from pnpkit.writers.pdf_fonts import FontEmbedder
from pnpkit.writers.pdf_images import ImageStore, ImageUse
from pnpkit.writers.pdf_inks import Inks
from pnpkit.writers.pdf_objects import Objects, stream

_SECTIONS = (("F", "Font"), ("X", "XObject"), ("G", "ExtGState"), ("S", "Shading"), ("C", "ColorSpace"))
_NAME = re.compile(r"/([FXGSC]\d\w*)")


class Embedder:
    def __init__(self, objects: Objects, known: Mapping[str, Resource], images: ImageStore, inks: Inks) -> None:
        self._objects, self._known, self._images, self._inks = objects, known, images, inks
        self._references: dict[str, str] = {}
        self.fonts = FontEmbedder(objects)

    def resources(self, operators: str) -> str:
        """The entry for a page or form with these operators."""
        names = sorted(set(_NAME.findall(operators)))
        sections = []
        for letter, title in _SECTIONS:
            if entries := [f"/{name} {self._reference(name)}" for name in names if name[0] == letter]:
                sections.append(f"/{title}<<{''.join(entries)}>>")
        return f"/Resources<<{''.join(sections)}>>"

    def _reference(self, name: str) -> str:
        if name not in self._references:
            self._references[name] = self._embedded(self._known[name])
        return self._references[name]

    def _embedded(self, resource: Resource) -> str:
        if isinstance(resource, CodedFont):
            return self.fonts.reference(resource)
        if isinstance(resource, ImageUse):
            return self._image(resource)
        if isinstance(resource, SoftMask):
            return self._objects.add(f"<</SMask<</S/Luminosity/G {self._reference(resource.form)}>>>>")
        if isinstance(resource, Form):
            box = resource.box.grown(1)
            corners = numbers((box.x, box.y, box.right, box.bottom))
            entries = f"/Type/XObject/Subtype/Form/BBox[{corners}]{self.resources(resource.body)}{resource.more}"
            return self._objects.add_stream(resource.body.encode(), entries)
        return self._objects.add(resource)

    def _image(self, use: ImageUse) -> str:
        if converted := self._inks.image(use.raster):
            return self._objects.add(converted)
        colours, *opacity = self._images.packed(use)
        mask = "".join(f"/SMask {self._objects.add(stream(data, entries))}" for entries, data in opacity)
        return self._objects.add(stream(colours.data, colours.entries + mask))
