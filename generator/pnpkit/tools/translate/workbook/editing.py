"""Change cells of one sheet in an .xlsx file, and leave every other part of it byte for byte.

Loading and saving with openpyxl would drop shapes, threaded comments and the results of formulas.
"""

import posixpath
import re
import zipfile
import zlib
from io import BytesIO
from xml.dom.minidom import Element

from pnpkit import limits
from pnpkit.sources.tables.grid import column_name
from pnpkit.sources.workbooks.archive import Archive, attributes_of, whole_number


class SheetEditor:
    """Lines count from 1, and places, which are columns, from 0. The sheet must have been read without error."""

    def __init__(self, data: bytes, file: str, sheet: str) -> None:
        from defusedxml.minidom import parse

        archive = Archive(data, file)
        self._part = archive.parts[_sheet_part(archive, sheet).lower()].filename
        self._files = _unpacked(data, archive)
        # minidom keeps the prefixes of namespaces, on which Excel's mc:Ignorable depends.
        self._document = parse(BytesIO(self._files[self._part]))
        root = self._document.documentElement
        assert root is not None
        self._root = root
        self._table = _children(root, "sheetData")[0]
        self._rows: dict[int, Element] = {}
        line = 0
        for row in _children(self._table, "row"):
            line = whole_number(row.getAttribute("r"), line + 1)
            row.setAttribute("r", str(line))
            self._rows[line] = row
        self._last_line = max(self._rows)

    def has_formula(self, line: int, place: int) -> bool:
        cell = self._cells(line).get(place)
        return cell is not None and bool(_children(cell, "f"))

    def write(self, line: int, place: int, text: str, formatted_like: int | None = None) -> None:
        """A formula is never overwritten. A new cell takes its format from the line `formatted_like`."""
        if self.has_formula(line, place):
            return
        cell = self._cells(line).get(place) or self._new_cell(line, place, formatted_like)
        for child in list(cell.childNodes):
            cell.removeChild(child)
        cell.setAttribute("t", "inlineStr")
        string = self._element("t")
        string.setAttribute("xml:space", "preserve")
        string.appendChild(self._document.createTextNode(text))
        cell.appendChild(self._element("is")).appendChild(string)
        row = self._rows[line]
        # A height that no person set was fitted to the old text.
        if row.hasAttribute("ht") and row.getAttribute("customHeight") not in ("1", "true"):
            row.removeAttribute("ht")

    def saved(self) -> bytes:
        for extent in (*_children(self._root, "dimension"), *_children(self._root, "autoFilter")):
            extent.setAttribute("ref", re.sub(r"(:[A-Z]+)\d+$", rf"\g<1>{self._last_line}", extent.getAttribute("ref")))
        with zipfile.ZipFile(buffer := BytesIO(), "w") as book:
            for name, data in (self._files | {self._part: self._document.toxml("UTF-8")}).items():
                book.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def _cells(self, line: int) -> dict[int, Element]:
        from openpyxl.utils import column_index_from_string

        cells, place = {}, -1
        for cell in _children(self._rows[line], "c") if line in self._rows else ():
            letters = re.match("[A-Z]{1,3}", cell.getAttribute("r"))
            place = column_index_from_string(letters[0]) - 1 if letters else place + 1
            cells[place] = cell
        return cells

    def _new_cell(self, line: int, place: int, formatted_like: int | None) -> Element:
        if line not in self._rows:
            later = [number for number in self._rows if number > line] if line < self._last_line else []
            row = self._element("row")
            row.setAttribute("r", str(line))
            self._table.insertBefore(row, self._rows[min(later)] if later else None)
            self._rows[line], self._last_line = row, max(line, self._last_line)
        cell = self._element("c")
        cell.setAttribute("r", f"{column_name(place)}{line}")
        model = self._cells(formatted_like).get(place) if formatted_like else None
        if model is not None and model.hasAttribute("s"):
            cell.setAttribute("s", model.getAttribute("s"))
        following = next((other for at, other in self._cells(line).items() if at > place), None)
        self._rows[line].insertBefore(cell, following)
        return cell

    def _element(self, name: str) -> Element:
        return self._document.createElement(f"{self._root.prefix}:{name}" if self._root.prefix else name)


def _sheet_part(archive: Archive, sheet: str) -> str:
    mains = (part for kind, part in _relations(archive, "").values() if kind.endswith("/officeDocument"))
    main = next(mains, "xl/workbook.xml")
    tabs = map(attributes_of, archive.records(main, (), ("sheet",)))
    return _relations(archive, main)[next(tab["id"] for tab in tabs if tab.get("name") == sheet)][1]


def _relations(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """By id, the kind and the name of each part that this one refers to."""
    folder, name = posixpath.split(part)
    relations = {}
    for entry in archive.records(posixpath.join(folder, "_rels", f"{name}.rels"), (), ("Relationship",)):
        target = posixpath.normpath(posixpath.join(folder, entry.get("Target", ""))).lstrip("/")
        relations[entry.get("Id", "")] = entry.get("Type", ""), target
    return relations


def _unpacked(data: bytes, archive: Archive) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(data)) as book:
        entries = book.infolist()
        if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES:
            raise archive.over(f"{limits.UNPACKED_BYTES // limits.MIB} MiB")
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise archive.damaged()
        try:
            return {entry.filename: book.read(entry) for entry in entries}
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise archive.damaged() from None


def _children(parent: Element, name: str) -> list[Element]:
    elements = (child for child in parent.childNodes if isinstance(child, Element))
    return [element for element in elements if element.tagName.rpartition(":")[2] == name]
