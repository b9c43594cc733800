"""Files of cards, written as their programs write them, and what pnpkit reads from them."""

import io
import zipfile

import openpyxl
from msgspec import Struct

from pnpkit.mechanics.loading import load_game
from pnpkit.model.load import ReadOptions
from pnpkit.problems import GameError

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


class Read(Struct):
    cards: list
    problems: list

    @property
    def fields(self):
        return [{key: card.text(key) for key in card.fields} for card in self.cards]

    @property
    def found(self):
        return [(problem.severity, problem.code, problem.where.line) for problem in self.problems]

    @property
    def said(self):
        return "\n".join(f"{problem} {problem.hint}" for problem in self.problems)

    def column(self, key):
        return [card.text(key) for card in self.cards]


def read(folder, name, content, **options):
    """As a deck of a game.yaml would read it, with nothing guessed."""
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    try:
        loaded = load_game(path, ReadOptions(**{"template": "basic"} | options))
    except GameError as failure:
        return Read([], list(failure.problems))
    return Read([card for deck in loaded.game.decks.values() for card in deck.cards], list(loaded.problems))


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def xlsx(sheets, change=None):
    """A workbook from each sheet's name and rows, after `change` has had its way with it."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def raw_xlsx(rows, strings="", before=""):
    """A workbook of one column, `name`, from the XML of its rows and shared strings."""
    header = '<row><c t="inlineStr"><is><t>name</t></is></c></row>'
    links = (("worksheet", "one.xml"), ("sharedStrings", "/xl/strings.xml"))
    relations = "".join(f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{to}"/>' for kind, to in links)
    tab = '<x:sheet name="Cards" r:id="worksheet"/>'
    return zipped(
        {
            "xl/workbook.xml": f'<x:workbook xmlns:x="x" xmlns:r="{RELATIONS}"><x:sheets>{tab}</x:sheets></x:workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{relations}</Relationships>",
            "xl/one.xml": f"{before}<worksheet><sheetData>{header}{rows}</sheetData></worksheet>",
            "xl/strings.xml": f"<sst>{strings}</sst>",
        }
    )


def cell(text="", attributes=""):
    return f"<table:table-cell {attributes}>{f'<text:p>{text}</text:p>' if text else ''}</table:table-cell>"


def row(*cells, attributes=""):
    whole = (item if item.startswith("<table:") else cell(item) for item in cells)
    return f"<table:table-row {attributes}>{''.join(whole)}</table:table-row>"


def table(*rows, attributes='table:name="Cards"'):
    return f"<table:table {attributes}>{''.join(rows)}</table:table>"


def ods(*tables):
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "style", "calcext"))
    hidden = '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>'
    styles = f"<office:automatic-styles>{hidden}</office:automatic-styles>"
    body = f"<office:body><office:spreadsheet>{''.join(tables)}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<office:document-content {names}>{styles}{body}</office:document-content>"})
