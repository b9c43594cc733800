"""The signs by which a rule knows its column. Each is a test of one column, among the others of its table."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnpkit.drawing.colours import luminance
from pnpkit.guess import families, words
from pnpkit.guess.columns import Column, colour_in
from pnpkit.guess.icons import Icons
from pnpkit.sources.tables.table import FAILED_FORMULA
from pnpkit.sources.values import Fields, Items, Value, as_number

_ABOUT_PLAY = re.compile(r"(?i)[\d\[{]|\b(?:cards?|draw|discard|gain|deal|turn|players?|opponents?|target)\b")
_ABOUT_ART = re.compile(
    r"(?i)\b(?:illustrat\w+|lighting|cinematic|close-up|stylized|cartoon|watercolou?r|painting|painterly|art style"
    r"|digital art|fantasy art|photorealistic|vector|composition|in the style|palette)\b"
)


class Table(NamedTuple):
    """All the columns, the roles given so far, and the keys that the user chose."""

    columns: Sequence[Column]
    given: Mapping[str, list[Column]]
    icons: Icons
    wanted: Collection[str] = ()

    def has(self, *roles: str) -> bool:
        return any(self.given.get(role) for role in roles)


Sign = Callable[[Column, Table], object]


def no(sign: Sign) -> Sign:
    return lambda column, table: not sign(column, table)


def either(*signs: Sign) -> Sign:
    return lambda column, table: any(sign(column, table) for sign in signs)


def both(*signs: Sign) -> Sign:
    return lambda column, table: all(sign(column, table) for sign in signs)


def after(*roles: str) -> Sign:
    """Some column has one of these roles already."""
    return lambda column, table: table.has(*roles)


def among(least: int) -> Sign:
    return lambda column, table: len(table.columns) >= least


def beside(sign: Sign, least: int = 1) -> Sign:
    """So many of the other columns have this sign."""
    return lambda column, table: (
        sum(bool(sign(other, table)) for other in table.columns if other is not column) >= least
    )


# The header.


def called(*names: frozenset[str] | str) -> Sign:
    return lambda column, table: any(column.name in ({each} if isinstance(each, str) else each) for each in names)


def wanted(column: Column, table: Table) -> bool:
    """The user named it as one to print."""
    return column.key in table.wanted


def starts(names: frozenset[str]) -> Sign:
    return lambda column, table: len(column.words) > 1 and column.words[0] in names


def ends(names: frozenset[str]) -> Sign:
    return lambda column, table: column.ends_in(names)


def mentions(names: frozenset[str]) -> Sign:
    return lambda column, table: column.mentions(names)


def header(pattern: str) -> Sign:
    return lambda column, table: re.search(pattern, column.header)


def kind(names: frozenset[str]) -> Sign:
    """`type`, `Creature Type`, or a database's `type_code`, but not `bonus1_type`."""

    def sign(column: Column, table: Table) -> bool:
        stem = column.words[:-1] if column.words[-1:] in (("code",), ("id",), ("name",)) else column.words
        is_named = " ".join(stem) in names or (len(stem) == 2 and stem[-1] in names and column.is_full)
        is_short = column.usual_length <= 40 and column.longest <= 90 and not (column.is_mappings or column.is_records)
        return is_named and is_short and column.is_wordy and not re.search(r"\d\D", column.header)

    return sign


# The cells.


def cells(pattern: str, least: float = 0.5) -> Sign:
    """At least this share of the filled cells match it."""
    return lambda column, table: column.share(re.compile(pattern).fullmatch) >= least


def at_most(letters: int) -> Sign:
    return lambda column, table: column.longest <= letters


def usually_over(letters: int) -> Sign:
    return lambda column, table: column.usual_length > letters


def being(quality: str) -> Sign:
    """One of a `Column`'s own qualities, such as `prose` for `is_prose`."""
    return lambda column, table: getattr(column, f"is_{quality}")


PROSE, WORDY, NUMBERS, FLAGS = being("prose"), being("wordy"), being("numbers"), being("flags")
FULL, VARIED, CONSTANT, CATEGORY = being("full"), being("varied"), being("constant"), being("category")
MAPPINGS, UNNAMED, QUESTIONS, RECORDS = being("mappings"), being("unnamed"), being("questions"), being("records")


def failed_formulas(column: Column, table: Table) -> bool:
    """A workbook's reader has made blanks of those that it can."""
    return column.share(lambda text: text == "=" or FAILED_FORMULA.fullmatch(text)) >= (
        0.25 if len(column.texts) > 9 else 0.5
    )


def image_names(column: Column, table: Table) -> bool:
    return column.names_images


def pictured_values(column: Column, table: Table) -> bool:
    """A few images that many cards share, such as `wood.png` under `Cost`, stand for values."""
    is_look = column.mentions(words.PICTURE | words.BACK | words.TOOL | words.COLOUR | {"border", "overlay", "logo"})
    are_few = 1 < column.kinds <= 12 and not column.is_varied and len(column.cells) > 5
    return column.names_images and are_few and not is_look and not column.is_unnamed


def art_found(column: Column, table: Table) -> bool:
    return column.art_found > (0 if column.names_images else 0.05)


def colours(column: Column, table: Table) -> bool:
    return column.share(colour_in) > 0.5 and len(column.texts) * 3 > len(column.cells)


def paper_colours(column: Column, table: Table) -> bool:
    """White and its like, as for the ground behind a card's text."""
    return column.share(lambda text: (colour := colour_in(text)) and luminance(colour) > 0.8) > 0.8


def emoji(column: Column, table: Table) -> bool:
    return not column.is_flags and column.share(_is_emoji) > 0.8


def icons(column: Column, table: Table) -> bool:
    return column.longest < 80 and column.share(lambda text: _is_emoji(text) or table.icons.is_icon(text)) > 0.3


def plainly_icons(column: Column, table: Table) -> bool:
    """With no help from the header, a word such as `owl` is not enough."""

    def is_icon(text: str) -> bool:
        if text[0] == ":" or "_" in text:
            return table.icons.is_icon(text)
        return text.islower() and table.icons.is_at_hand(text)

    return column.longest < 50 and not column.is_prose and column.share(is_icon) > 0.8


def _is_emoji(text: str) -> bool:
    return len(text) <= 8 and not any(letter.isalnum() or letter.isascii() for letter in text)


def label(column: Column, table: Table) -> bool:
    is_short = column.usual_length <= 40 and column.longest <= 100
    return column.is_wordy and is_short and not (column.is_mappings or column.is_lists or column.is_records)


def short(column: Column, table: Table) -> bool:
    if column.is_mappings:
        items = [item for value in column.values[:50] if isinstance(value, Fields) for item in value.values()]
        return all(isinstance(item, str) and len(item) <= 8 for item in items)
    is_brief = column.longest <= 18 and (column.is_numbers or column.usual_length <= 10)
    return is_brief and not column.is_lists and len(column.header) <= 36


def fits_a_corner(column: Column, table: Table) -> bool:
    lengths = [len(re.sub(r"\{+[^}]*\}+", "x", text)) for text in column.sample]
    return not column.is_mappings and max(lengths) <= 16 and sum(lengths) <= 6 * len(lengths)


def counts_up(column: Column, table: Table) -> bool:
    numbers = [int(text) for text in column.texts if text.isdecimal() and len(text) < 12]
    return len(numbers) == len(column.texts) == column.kinds > 5 and numbers == sorted(numbers)


def like_copies(column: Column, table: Table) -> bool:
    """Small whole numbers on every card, which repeat, and which are no card's own number or the size of its effect."""
    numbers = [int(text) for text in column.texts if text.isdecimal() and len(text) < 3]
    if (
        len(numbers) < max(3, len(column.texts), 0.9 * len(column.cells))
        or not 1 <= sorted(numbers)[len(numbers) // 2] <= 8
    ):
        return False
    steps = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    if len(set(numbers)) == len(numbers) > 4 or steps * 2 >= len(numbers):
        return False
    others = [other for other in table.columns if other is not column and other.is_wordy]
    rows = [" ".join(cells) for cells in zip(*(other.cells[:60] for other in others), strict=True)]
    said = [text in re.findall(r"\d+", row) for text, row in zip(column.cells, rows, strict=False) if text != "1"]
    is_quoted = any(f"{{{column.key}}}" in row.lower() for row in rows) or sum(said) * 2 > len(said)
    return len(set(rows)) > 0.8 * len(rows) and not is_quoted


def shares_of_the_deck(column: Column, table: Table) -> bool:
    """Shares that add up to the whole deck."""
    shares = [as_number(text.removesuffix("%").strip()) for text in column.texts]
    total = sum(share or 0 for share in shares)
    return None not in shares and len(shares) > 3 and (0.94 < total < 1.06 or 94 < total < 106)


# The column's place among the others.


def first(column: Column, table: Table) -> bool:
    return column is table.columns[0]


def last(column: Column, table: Table) -> bool:
    return column is table.columns[-1]


def longest_left(column: Column, table: Table) -> bool:
    taken = [one for columns in table.given.values() for one in columns]
    return all(column.usual_length >= other.usual_length for other in table.columns if other not in taken)


def best_name(column: Column, table: Table) -> bool:
    """Of a `name` and a `title`, the one that tells more cards apart."""
    rivals = [other for other in table.columns if other.name in ("name", "title")]
    return column in rivals and all(column.kinds >= 0.9 * other.kinds for other in rivals)


def repeat(column: Column, table: Table) -> bool:
    """Such as a name in lower case, or the rules text without its markup."""
    if not column.is_wordy or not column.is_varied or column.usual_length < 4:
        return False

    def start(text: str) -> str:
        return re.sub(r"<[^>]*>|[\W_]", "", text[:80].lower())[:20]

    rows = [row for row, text in enumerate(column.cells[:40]) if text]
    return any(
        sum(start(other.cells[row]) == start(column.cells[row]) for row in rows) > 0.7 * len(rows)
        for role in ("title", "text", "flavour")
        for other in table.given.get(role, ())
    )


def other_language(column: Column, table: Table) -> bool:
    """Of `text_fr` and `text_en`, all but the one in English or else the first."""
    versions = [other for other in table.columns if other.language and other.name == column.name]
    kept = next((other for other in versions if other.language.startswith("en")), next(iter(versions), None))
    return column in versions and column is not kept


def own_header(column: Column, table: Table) -> bool:
    return (
        column.is_full
        and len(column.texts) > 5
        and column.share(lambda text: text.lower() == column.header.lower()) > 0.8
    )


def fullest(names: frozenset[str]) -> Sign:
    """No other column with one of these words in its header has more cells filled."""
    return lambda column, table: all(
        len(other.texts) <= len(column.texts) for other in table.columns if other.mentions(names)
    )


def copy_of_another(column: Column, table: Table) -> bool:
    """`cost_raw` beside a `cost` with the same cells."""
    for other in table.columns:
        if other.words and column.words[:-1] == other.words:
            pairs = [(ours, theirs) for ours, theirs in zip(column.cells, other.cells, strict=True) if ours]
            if sum(ours == theirs for ours, theirs in pairs) > 0.8 * len(pairs) > 4:
                return True
    return False


def detail_of_another(column: Column, table: Table) -> bool:
    """A program's `faithKind` beside `faith`, which is the same word on nearly every card."""
    is_detail = any(other.words and column.words[:-1] == other.words for other in table.columns)
    return is_detail and column.is_wordy and len(column.texts) > 20 and column.share(column.texts[0].__eq__) > 0.85


def suits(column: Column, table: Table) -> bool:
    return (
        column.longest > 1
        and 1 < column.kinds <= 5
        and column.share(lambda text: text.lower() in words.SUIT_SIGNS) > 0.9
    )


def one_of_many_words(column: Column, table: Table) -> bool:
    """In a table with no header, of nothing but different words."""
    return len(table.columns) > 3 and all(
        other.is_unnamed and other.is_wordy and other.longest < 30 and other.is_varied for other in table.columns
    )


def of_an_ability(column: Column, table: Table) -> bool:
    """With no other ability and no other name, `Spell name` and `Spell text` are the card's own."""
    found = families.abilities({other.key: other.header for other in table.columns})
    return any(column.key in parts.values() for parts in found) and (len(found) > 1 or table.has("title"))


def rules_text(column: Column, table: Table) -> bool:
    """Such as `effect text`, `texte_effet` or `Rules Description`."""
    is_named = column.is_called(words.RULES_TEXT) or (len(column.words) == 2 and words.TEXT.issuperset(column.words))
    return is_named and not (column.is_records or column.is_mappings or re.search(r"\d", column.header))


def number_of_another(column: Column, table: Table) -> bool:
    """`Rarity number` beside `Rarity`."""
    is_named = column.is_numbers and len(column.words) > 1 and column.ends_in(words.SERIAL | words.CODE)
    others = (other for other in table.columns if other.words == column.words[:-1] and other.is_wordy)
    return is_named and any(len(set(zip(other.cells, column.cells, strict=True))) == other.kinds for other in others)


def written_rules(column: Column, table: Table) -> bool:
    """Rules as sentences, beside which a list of effects is only the program's way to carry them out."""
    is_plain = column.ends_in(words.TEXT) and not (column.is_records or column.is_mappings)
    is_about_play = rules_text(column, table) or column.share(_ABOUT_PLAY.search) > 0.5
    return is_plain and column.is_full and column.usual_length > 12 and is_about_play


def program(column: Column, table: Table) -> bool:
    """Mappings with no sentence in them, which nest, or which name an operation."""
    values = [value for value in column.values[:120] if value and not isinstance(value, str)]
    mappings = [inner for value in values for inner in _mappings_in(value)]
    items = [item for mapping in mappings for item in mapping.values()]
    if not mappings or sum(isinstance(item, str) and item.count(" ") > 2 for item in items) * 10 > len(values):
        return False
    has_codes = any(isinstance(item, Fields) or (isinstance(item, str) and "_" in item) for item in items)
    return has_codes or column.mentions(words.TEXT)


def _mappings_in(value: Value) -> list[Fields]:
    if isinstance(value, str):
        return []
    inner = [one for item in (value.values() if isinstance(value, Fields) else value) for one in _mappings_in(item)]
    return [value, *inner] if isinstance(value, Fields) else inner


def serial_codes(column: Column, table: Table) -> bool:
    """Such as `C001` or `card_12`, each on one card."""
    is_code = re.compile(r"(?i)[a-z]{1,12}(?:[_-][a-z]{1,12}){0,2}[_.-]?\d{1,5}[a-z]?|card \d+").fullmatch
    return column.is_full and column.is_varied and len(column.texts) > 2 and column.share(is_code) == 1


def own_numbers(column: Column, table: Table) -> bool:
    """Whole numbers that seldom repeat, and that reach about as high as there are cards."""
    numbers = [int(text) for text in column.texts if text.isdecimal() and len(text) < 12]
    return len(numbers) > 0.9 * len(column.cells) and column.is_varied and max(numbers) > 12


def art_direction(column: Column, table: Table) -> bool:
    """Words for an illustrator, or for a program that makes pictures."""
    return column.is_prose and column.share(_ABOUT_ART.search) > 0.3


def running_keys(column: Column, table: Table) -> bool:
    """The numbers under which a file lists its cards. A few of them may be the cards' values."""
    are_numbers = column.kinds == len(column.cells) and all(map(str.isdecimal, column.texts))
    return are_numbers and (column.kinds >= 20 or quiz(column, table))


def slugs(column: Column, table: Table) -> bool:
    """A name as a program writes it, such as `ember_fox`."""
    is_slug = re.compile(r"(?i)(?:[a-z]{2,}[_-]?){1,6}(?<![_-])").fullmatch
    return column.is_full and column.is_varied and column.longest < 40 and column.share(is_slug) > 0.8


def one_of_a_list(column: Column, table: Table) -> bool:
    """Beside the title, there are only different words: one column of them, or a series such as `Role 1`."""
    others = [other for other in table.columns if not any(other in given for given in table.given.values())]
    others += table.given.get("lines", [])
    are_words = all(label(other, table) and other.is_varied and not other.is_prose for other in others)
    is_series = len({other.name for other in others}) == 1 and len(others) != 2
    return are_words and is_series and column.is_full and column.share(re.compile(r"\d").search) < 0.2


def word_lists(column: Column, table: Table) -> bool:
    lists = [value for value in column.values[:50] if isinstance(value, Items) and len(value) > 2]
    are_words = all(isinstance(item, str) and len(item) < 30 and "|" not in item for value in lists for item in value)
    return are_words and len(lists) * 2 > len(column.values[:50])


def only_number(column: Column, table: Table) -> bool:
    return not any(
        other.is_numbers
        and other is not column
        and not any(other in given for given in table.given.values())
        and not other.ends_in(words.SERIAL | words.CODE | words.FOOTER)
        for other in table.columns
    )


def years(column: Column, table: Table) -> bool:
    return (
        column.is_full and column.kinds > 4 and column.share(re.compile(r"-?\d{3,5}(?:\s?\D{1,12})?").fullmatch) > 0.7
    )


# Quizzes.


def quiz(column: Column, table: Table) -> bool:
    return any(
        other.is_called(words.QUESTION) or other.is_questions or (other.is_called(words.ANSWER) and other.name != "a")
        for other in table.columns
    )


def follows_question(column: Column, table: Table) -> bool:
    place = table.columns.index(column)
    return place > 0 and table.columns[place - 1].is_questions and not column.is_questions and column.is_varied


def choices(column: Column, table: Table) -> bool:
    """A list of choices, a wrong answer, or one of a series such as `Option A` and `Option B`."""
    if column.mentions(words.WRONG):
        return True
    if column.is_lists or column.is_mappings:
        return column.ends_in(words.CHOICES) and (column.name != "answers" or _has_right_one(column, table))
    if _holds_answers(column, table) and sum(_holds_answers(other, table) for other in table.columns) > 1:
        return True
    stem = _series(column)
    is_series = stem in words.CHOICES | {""} and sum(_series(other) == stem for other in table.columns) > 1
    return is_series and sum(other.is_questions for other in table.columns) < 2


def _holds_answers(column: Column, table: Table) -> bool:
    """Whatever it is called, a choice is the right answer to some questions and not to others."""
    answer = next((other for other in table.columns if other.is_called(words.ANSWER) and other.name != "a"), None)
    if answer is None or answer is column or _series(column) is None:
        return False
    stem = _series(column)
    series = [other for other in table.columns if _series(other) == stem and other is not answer]
    rows = range(min(len(column.cells), 40))
    return sum(any(other.cells[row] == answer.cells[row] for other in series) for row in rows) > 0.7 * len(rows)


def _has_right_one(answers: Column, table: Table) -> bool:
    """A list called `answers` may hold every right spelling, unless something says which of them is right."""
    items = [item for value in answers.values[:5] if isinstance(value, Items) for item in value]
    if answers.is_mappings or any(isinstance(item, Fields) for item in items):
        return True
    are_several = answers.share(lambda text: "," in text or "\n" in text) > 0.8
    return are_several and any(other is not answers and other.is_called(words.ANSWER) for other in table.columns)


def _series(column: Column) -> str | None:
    if column.words[-1:] and column.words[-1] in ("a", "b", "c", "d", "e", "f"):
        return " ".join(column.words[:-1])
    return column.name if column.header[-1:].isdigit() and column.name else None
