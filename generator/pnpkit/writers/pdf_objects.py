"""A PDF file's numbered objects. This is the only use of reportlab, whose object layer is not a public API."""

import zlib
from collections.abc import Callable
from typing import Any

from reportlab.pdfbase import pdfdoc


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, body: Callable[[], bytes]) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        return self.body()


class Objects:
    def __init__(self, version: tuple[int, int] = (1, 7)) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, compression=1, pdfVersion=version)

    def later(self, body: Callable[[], bytes]) -> str:
        """A reference to an object whose bytes are made when the file is, and are not kept."""
        return self._reference(_Object(body))

    def add(self, body: str | bytes) -> str:
        data = body.encode() if isinstance(body, str) else body
        return self.later(lambda: data)

    def add_stream(self, data: bytes, entries: str = "") -> str:
        return self.add(deflated(data, entries))

    def file(self, catalogue: str, info: str, signature: str) -> bytes:
        """The whole file. Its id comes from `signature`, so the same content gives the same bytes."""
        self._document.Catalog, self._document.info = _Object(catalogue.encode), _Object(info.encode)
        self._document.updateSignature(signature)
        return bytes(self._document.format())

    def _reference(self, item: _Object) -> str:
        return str(self._document.Reference(item).format(self._document).decode())


def stream(data: bytes, entries: str) -> bytes:
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)


def deflated(data: bytes, entries: str) -> bytes:
    return stream(zlib.compress(data, 4), f"{entries}/Filter/FlateDecode")


def text_string(text: str) -> str:
    """Any text, as a PDF string that can't be taken for anything else."""
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()
