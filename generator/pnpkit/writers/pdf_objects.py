"""A PDF file's numbered objects. This is the only use of reportlab, whose object layer is not a public API."""

from collections.abc import Callable, Iterator

from reportlab.pdfbase import pdfdoc
from zlib_ng import zlib_ng


class Objects:
    """Each object is written as soon as it is whole, and `drained` hands its bytes on, so a file is never held."""

    def __init__(self, version: tuple[int, int] = (1, 7)) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, compression=1, pdfVersion=version)
        self._file = pdfdoc.PDFFile(version)
        # reportlab starts every file with an object for its own fonts, of which none is used.
        self._waiting: list[tuple[str, Callable[[], bytes]]] = [(pdfdoc.BasicFonts, lambda: b"<<>>")]

    def add(self, body: str | bytes) -> str:
        """Gives a reference to it."""
        name = self._new_name()
        self._write(name, body.encode() if isinstance(body, str) else body)
        return self._reference(name)

    def add_stream(self, data: bytes, entries: str = "") -> str:
        return self.add(deflated(data, entries))

    def later(self, body: Callable[[], bytes]) -> str:
        """A reference to an object whose bytes are made last, since they depend on what follows."""
        name = self._new_name()
        self._waiting.append((name, body))
        return self._reference(name)

    def drained(self) -> Iterator[bytes]:
        """The bytes of the file that have not been handed on yet."""
        written: list[bytes] = self._file.strings[:]
        self._file.strings.clear()
        return iter(written)

    def finish(self, catalogue: str, info: str, signature: str) -> None:
        """The file's id comes from `signature`, so the same content gives the same bytes."""
        document = self._document
        root, about = self.add(catalogue), self.add(info)
        for name, body in self._waiting:
            self._write(name, body())
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(document.numberToId.values()))
        start = self._file.add(table.format(document))
        document.updateSignature(signature)
        trailer = pdfdoc.PDFTrailer(start, len(document.numberToId) + 1, Root=root, Info=about, ID=document.ID())
        self._file.add(trailer.format(document))

    def _new_name(self) -> str:
        return str(self._document.Reference(pdfdoc.PDFObject()).name)

    def _reference(self, name: str) -> str:
        return str(pdfdoc.PDFObjectReference(name).format(self._document).decode())

    def _write(self, name: str, body: bytes) -> None:
        self._document.idToOffset[name] = self._file.add(pdfdoc.PDFIndirectObject(name, body).format(self._document))


def stream(data: bytes, entries: str) -> bytes:
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)


def deflated(data: bytes, entries: str) -> bytes:
    return stream(zlib_ng.compress(data, 4), f"{entries}/Filter/FlateDecode")
