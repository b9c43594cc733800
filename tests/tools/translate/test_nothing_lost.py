"""No run of edits and `translate`s loses a word that a person typed."""

import random
import re
from itertools import count
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment

from games import write

PO, BOOK = Path("g/locales/de.po"), Path("w.xlsx")
TEXTS = ("Draw a card", "Draw two cards", "Draw ten cards", "Miss a turn", "Miss a turn\u2028or two", 'Say "stop"')
WORD = re.compile(r"wört\d+x")


class Project:
    """`in_po` and `in_book` hold the words that must be there. `unsent` are translations not yet taken back."""

    def __init__(self, seed, run):
        self.random, self.run = random.Random(seed), run
        self.words = (f"wört{number}x" for number in count())
        self.deck, self.cards = "d", {name: self.random.choice(TEXTS) for name in "abc"}
        self.in_po, self.in_book, self.unsent = set(), set(), set()

    def typed(self, kept):
        kept.add(word := next(self.words))
        return word

    def overwritten(self, text):
        for kept in (self.in_po, self.in_book, self.unsent):
            kept -= set(WORD.findall(text or ""))

    def edit_game(self):
        card, change = self.random.choice("abcde"), self.random.random()
        if change < 0.25:
            self.deck = self.random.choice("def")
        elif change < 0.5 and len(self.cards) > 1:
            self.cards.pop(card, None)
        else:
            self.cards[card] = self.random.choice(TEXTS)

    def edit_po(self):
        blocks = PO.read_text(encoding="utf-8").rstrip("\n").split("\n\n")
        at = self.random.choice([at for at, block in enumerate(blocks) if "\nmsgctxt" in block])
        word = self.typed(self.in_po)
        kind = self.random.choice(
            ["text", "text", "text", "# ", "#. ", "#: ", "#, ", "#, fuzzy, ", "head", "plural", "twin"]
        )
        rest, _, translation = blocks[at].partition("\nmsgstr ")
        if kind == "text":
            self.overwritten(translation)
            blocks[at] = f'{rest}\nmsgstr "{word}"'
        elif kind == "twin":
            blocks.append(re.sub('(?m)^(?=msg|")', "#~ ", f'{rest}\nmsgstr "{word}"'))
        elif kind == "head":
            blocks[0] += f'\n"X-Note: {word}\\n"'
        elif kind == "plural":
            blocks.append(f'msgid "egg {len(word)}"\nmsgid_plural "eggs"\nmsgstr[0] ""\nmsgstr[1] "{word}"')
        else:
            blocks[at] = f"{kind}{word}\n{blocks[at]}"
        PO.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")

    def edit_book(self):
        book = openpyxl.load_workbook(BOOK)
        sheet = book["Translation"]
        cell = sheet.cell(self.random.randint(2, sheet.max_row), self.random.choice([2, 3, 3, 3, 3, 4, 5, 6, 8]))
        kind = self.random.choice(["cell", "cell", "cell", "cell", "comment", "sheet"])
        if kind == "cell":
            self.overwritten(cell.value)
            cell.value = self.typed(self.unsent if cell.column == 3 else self.in_book)
        elif kind == "comment":
            self.overwritten(cell.comment and cell.comment.text)
            cell.comment = Comment(self.typed(self.in_book), "translator")
        else:
            book.create_sheet(index=0)["A1"] = self.typed(self.in_book)
        book.save(BOOK)

    def translate(self, *words):
        rows = "".join(f'{name},"{text.replace(chr(34), chr(34) * 2)}"\n' for name, text in self.cards.items())
        write(
            Path("g"), {"game.yaml": f"decks: {{{self.deck}: {{cards: cards.csv}}}}", "cards.csv": f"id,text\n{rows}"}
        )
        result = self.run("translate", "g", "de", *words)
        assert result.exit_code == 0, result.output
        if "--from-xlsx" in words:
            self.in_po |= self.unsent
            self.unsent = set()
        assert self.in_po - set(WORD.findall(PO.read_text(encoding="utf-8"))) == set()
        cells = [cell for sheet in openpyxl.load_workbook(BOOK) for row in sheet.iter_rows() for cell in row]
        assert (self.in_book | self.unsent) - set(WORD.findall(str([(c.value, c.comment) for c in cells]))) == set()


@pytest.mark.parametrize("seed", range(10))
def test_no_run_of_edits_loses_what_a_person_typed(run, gettext, seed):
    project = Project(seed, run)
    project.translate("--to-xlsx", BOOK)
    both = "--from-xlsx", BOOK, "--to-xlsx", BOOK
    for _ in range(6):
        for edit in project.random.choices([project.edit_game, project.edit_po, project.edit_book], k=6):
            edit()
        project.translate(*project.random.choice([(), both[:2], both]))
        gettext("msgfmt", "-c", "-o", "-", PO)
    project.translate(*both)
    settled = PO.read_bytes()
    project.translate(*both)
    assert PO.read_bytes() == settled
