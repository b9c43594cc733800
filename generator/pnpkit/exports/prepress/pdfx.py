"""Write pages as PDF/X: flattened, in four inks, and naming the press that they are for."""

import hashlib
import uuid
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.sax.saxutils import escape

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.items import Drawing, Group, Shape, Shared
from pnpkit.drawing.paths import Path
from pnpkit.exports.prepress.blacks import Blacks
from pnpkit.exports.prepress.conditions import PressCondition
from pnpkit.exports.prepress.flattening import flattened
from pnpkit.exports.prepress.inks import CREASE, CUT, ProcessInks
from pnpkit.exports.prepress.layers import as_items
from pnpkit.kit.artwork import Progress, quiet
from pnpkit.writers.numbers import text_string
from pnpkit.writers.pdf import Standard, pdf
from pnpkit.writers.pdf_objects import Objects, stream

_DIE_MM = 0.1
# PDF/X must have dates. They are fixed, so that the same game gives the same bytes.
_DATE, _XMP_DATE = "D:20000101000000Z", "2000-01-01T00:00:00Z"


class PressPage(NamedTuple):
    """A page with its bleed, and where it is cut and folded."""

    drawing: Drawing
    cuts: tuple[Path, ...] = ()
    folds: tuple[Path, ...] = ()


class Press(Struct, frozen=True):
    condition: PressCondition
    blacks: Blacks

    @property
    def standard(self) -> str:
        """PDF/X-1a can't hold a profile of version 4."""
        return "PDF/X-1a:2003" if self.condition.version < 4 else "PDF/X-4"

    def file(self, pages: Sequence[PressPage], title: str, progress: Progress = quiet) -> bytes:
        """A page that is there several times, as the same object, is worked out and stored once."""
        info = f"/GTS_PDFXVersion({self.standard})/Trapped/False/CreationDate({_DATE})/ModDate({_DATE})"
        version = (1, 4) if self.condition.version < 4 else (1, 6)
        standard = Standard(version, ProcessInks(self.condition), lambda objects: self._entries(objects, title), info)
        return pdf(self._finished(pages, progress), title=title, standard=standard)

    def _finished(self, pages: Sequence[PressPage], progress: Progress) -> Iterator[Drawing]:
        finished: dict[int, Drawing] = {}
        for done, page in enumerate(pages, 1):
            if id(page) not in finished:
                art = Group(Shared(as_items(self.blacks.chosen(flattened(page.drawing)))))
                creases = (Shape(fold, None, CREASE, _DIE_MM) for fold in page.folds)
                cuts = (Shape(cut, None, CUT, _DIE_MM) for cut in page.cuts)
                finished[id(page)] = replace(page.drawing, items=(art, *creases, *cuts))
            yield finished[id(page)]
            progress("Separating colours", done, len(pages))

    def _entries(self, objects: Objects, title: str) -> str:
        condition = self.condition
        intent = f"/OutputConditionIdentifier({condition.registered or 'Custom'})/Info{text_string(condition.name)}"
        if condition.registered:
            intent += "/RegistryName(http://www.color.org)"
        profile = objects.add_stream(condition.profile, "/N 4")
        entries = f"/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX{intent}/DestOutputProfile {profile}>>]"
        if condition.version >= 4:
            entries += f"/Metadata {objects.add(stream(_xmp(title), '/Type/Metadata/Subtype/XML'))}"
        return entries


def _xmp(title: str) -> bytes:
    identity = uuid.UUID(bytes=hashlib.sha256(title.encode(errors="replace")).digest()[:16])
    printable = escape("".join(filter(str.isprintable, title)))
    return f"""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/" pdfxid:GTS_PDFXVersion="PDF/X-4" pdf:Producer="pnpkit"
 pdf:Trapped="False" xmp:CreateDate="{_XMP_DATE}" xmp:ModifyDate="{_XMP_DATE}" xmp:MetadataDate="{_XMP_DATE}"
 xmpMM:DocumentID="uuid:{identity}" xmpMM:VersionID="1" xmpMM:RenditionClass="default">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{printable}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>""".encode()
