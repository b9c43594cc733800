"""The rules that give each column its role. They are tried from the top, and a column takes the first that fits."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pnpkit import limits
from pnpkit.guess import words
from pnpkit.guess.columns import Column, colour_in
from pnpkit.guess.icons import Icons
from pnpkit.sources.tables.table import FAILED_FORMULA
from pnpkit.sources.values import Fields, Items

OFF = "left_off"
# When a card is too full, the least useful columns go first. Those of `ESSENTIAL` use never do.
TRIVIAL, MINOR, USEFUL, IMPORTANT, ESSENTIAL = range(5)

_NAMES = ("name", "title")
_LINK = re.compile(r"(?i)(?:https?://|www\.|res://)\S+")
_FILE = re.compile(
    r"(?i)[\w ./\\:~-]+\.(?:html?|css|js|json|ya?ml|txt|tex|md|pdf|rb|py|lua|gd|cs|tscn|tres|mp3|ogg|wav|ttf)"
)
_HASH = re.compile(r"(?i)\S*(?:[0-9a-f]{8}-[0-9a-f]{4}-|[0-9a-f]{20})\S*")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*")
_PROGRAM = re.compile(r"""(?s)[\[{]\s*["'{].*|\w+\(.*\);?|[a-z]+(?:_[a-z0-9]+){2,}|(?:[A-Z][a-z]+){3,}\w*""")
_PATH = re.compile(r"\w[/.]\d+[/.]\w|\w\[\d+\]\.\w")
_WHOLE = re.compile(r"[x×]?\d{1,4}(?:\.0+)?[x×]?")
_ICON_NAME = re.compile(r":?[A-Za-z][\w /-]{0,50}:?")


class Table(NamedTuple):
    """What a rule may know besides its column: all the columns, and the roles given so far."""

    columns: Sequence[Column]
    given: Mapping[str, list[Column]]
    icons: Icons

    def has(self, *roles: str) -> bool:
        return any(self.given.get(role) for role in roles)

    def any_called(self, names: frozenset[str]) -> bool:
        return any(column.is_called(names) for column in self.columns)

    @property
    def is_quiz(self) -> bool:
        return self.any_called(words.QUESTION) or any(
            column.is_called(words.ANSWER) and column.name != "a" for column in self.columns
        )


class Rule(NamedTuple):
    """`most` caps the columns in the role, `why` explains one that is left off, and `use` is how much it matters."""

    role: str
    fits: Callable[[Column, Table], bool]
    most: int = limits.COLUMNS
    use: int = ESSENTIAL
    why: str = ""


def _is_emoji(text: str) -> bool:
    return len(text) <= 8 and not any(letter.isalnum() or letter.isascii() for letter in text)


def _is_choice(column: Column, table: Table) -> bool:
    """A list of choices, a wrong answer, or one of a series such as `Option A` and `Option B`."""
    if column.mentions(words.WRONG):
        return True
    if column.is_lists:
        return column.ends_in(words.CHOICES) and (len(table.columns) > 1 and _has_other_answer(column, table))
    if column.is_mappings:
        return column.ends_in(words.CHOICES)
    stem = _series(column)
    return stem in words.CHOICES | {""} and sum(_series(other) == stem for other in table.columns) > 1


def _has_other_answer(column: Column, table: Table) -> bool:
    """A list called `answers` may hold every right spelling, unless something says which of them is right."""
    marks_itself = any(
        isinstance(item, Fields) for value in column.values[:5] if isinstance(value, Items) for item in value
    )
    is_listed = column.share(lambda text: "," in text or "\n" in text) > 0.8
    others = any(other is not column and other.is_called(words.ANSWER) for other in table.columns)
    return column.name != "answers" or marks_itself or (others and is_listed)


def _series(column: Column) -> str | None:
    if column.words[-1:] and column.words[-1] in "abcdef" and len(column.words[-1]) == 1:
        return " ".join(column.words[:-1])
    return column.name if column.header[-1:].isdigit() and column.name else None


def _is_place_in_a_list(column: Column, table: Table) -> bool:
    """An `answer` of 0 beside `answers` of one item each says nothing."""
    lists = [other for other in table.columns if other is not column and other.name == "answers"]
    return column.is_called(words.ANSWER) and column.is_numbers and bool(lists) and not table.has("choices")


def _repeats_another(column: Column, table: Table) -> bool:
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


def _counts_up(column: Column) -> bool:
    numbers = [int(text) for text in column.texts if text.isdecimal() and len(text) < 12]
    return len(numbers) == len(column.texts) == column.kinds > 5 and numbers == sorted(numbers)


def _is_label(column: Column) -> bool:
    return column.is_wordy and column.longest <= 60 and not column.is_mappings


def _is_kind(column: Column, names: frozenset[str]) -> bool:
    """`type`, `Creature Type`, or a database's `type_code`, but not `bonus1_type`."""
    stem = column.words[:-1] if column.words[-1:] in (("code",), ("id",), ("name",)) else column.words
    is_named = " ".join(stem) in names or (len(stem) == 2 and stem[-1] in names and column.is_full)
    is_short = column.usual_length <= 40 and column.longest <= 90 and not column.is_mappings
    return is_named and is_short and column.is_wordy and not re.search(r"\d\D", column.header)


def _is_one_of_many_words(column: Column, table: Table) -> bool:
    """In a table with no header, of nothing but different words."""
    return len(table.columns) > 3 and all(
        other.is_unnamed and other.is_wordy and other.longest < 30 for other in table.columns
    )


def _is_rules_text(column: Column) -> bool:
    """A short `Action` or `Skill` is likelier to be a stat, which needs its label."""
    if column.name in ("text", "body", "description"):
        return True
    is_long = column.usual_length > (3 if column.name in ("effect", "rules") else 9)
    return column.is_called(words.TEXT | words.QUESTION) and column.is_wordy and is_long


def _is_only_text(column: Column, table: Table) -> bool:
    others = any(other.is_prose for other in table.columns if other is not column)
    return column.is_full and column.is_prose and not table.has("text") and not others


def _is_longest(column: Column, table: Table) -> bool:
    taken = [one for columns in table.given.values() for one in columns]
    return all(column.usual_length >= other.usual_length for other in table.columns if other not in taken)


RULES = (
    # What no player needs, whatever it is called.
    Rule(
        OFF,
        lambda c, t: c.share(lambda text: text == "=" or FAILED_FORMULA.fullmatch(text)) >= 0.5,
        why="failed formulas",
    ),
    Rule("count", lambda c, t: c.is_called(words.COUNT) and c.share(_WHOLE.fullmatch) == 1, 1),
    Rule("back_picture", lambda c, t: c.mentions(words.BACK) and c.names_images and c.art_found > 0, 1),
    Rule("icon", lambda c, t: c.mentions(words.ICON) and c.names_images and c.art_found > 0, 1),
    Rule("picture", lambda c, t: c.mentions(words.PICTURE) and not c.is_prose and c.art_found > 0.05, 1),
    Rule("picture", lambda c, t: c.names_images and c.art_found > 0, 1),
    Rule(OFF, lambda c, t: c.share(_LINK.fullmatch) > 0.5, why="links"),
    Rule(OFF, lambda c, t: c.names_images and c.art_found == 0, why="images that were not found"),
    Rule(OFF, lambda c, t: c.names_images or c.share(_FILE.fullmatch) > 0.5, why="files"),
    Rule(OFF, lambda c, t: c.header.startswith(("@", "_", "$")) and bool(c.words), why="another tool's"),
    Rule(OFF, lambda c, t: c.ends_in(words.TOOL) and len(t.columns) > 2, why="another tool's"),
    Rule(OFF, lambda c, t: _PATH.search(c.header) is not None, why="codes"),
    Rule(OFF, lambda c, t: c.share(_HASH.fullmatch) > 0.5 or c.share(_TIME.fullmatch) > 0.5, why="codes"),
    # Quizzes and flash cards.
    Rule("title", lambda c, t: c.is_called(words.QUESTION) and not t.any_called(words.TITLE), 1),
    Rule("choices", lambda c, t: t.is_quiz and _is_choice(c, t)),
    Rule(OFF, _is_place_in_a_list, why="codes"),
    Rule("answer", lambda c, t: t.is_quiz and c.is_called(words.ANSWER) and len(t.columns) > 1, 1),
    Rule("answer", lambda c, t: c.is_called(words.BACK) and not c.is_flags and len(t.columns) > 1, 1),
    Rule("back", lambda c, t: t.has("answer", "choices") and c.ends_in(words.EXPLANATION | words.BACK)),
    # Columns that say what they are.
    Rule(
        "title",
        lambda c, t: c.name in _NAMES and all(c.kinds >= 0.9 * o.kinds for o in t.columns if o.name in _NAMES),
        1,
    ),
    Rule("title", lambda c, t: c.is_called(words.TITLE) and not c.is_numbers and not c.is_constant, 1),
    Rule("lines", lambda c, t: c.mentions(words.TABOO) and c.is_wordy and t.has("title")),
    Rule("lines", lambda c, t: c.is_called(words.TITLE) and c.name == "word" and t.has("title")),
    Rule("icon", lambda c, t: c.ends_in(words.ICON) and c.share(lambda x: _is_emoji(x) or t.icons.is_icon(x)) > 0.3, 1),
    Rule(
        "icon",
        lambda c, t: c.mentions(words.PICTURE) and c.share(lambda x: _is_emoji(x) or t.icons.is_icon(x)) > 0.5,
        1,
    ),
    Rule(
        OFF,
        lambda c, t: c.ends_in(words.ICON) and c.usual_length > 3 and len(t.columns) > 1,
        why="icons that were not found",
    ),
    Rule(OFF, lambda c, t: c.ends_in(words.PICTURE - {"face"}) and t.has("title"), why="art that was not found"),
    Rule("colour", lambda c, t: c.mentions(words.COLOUR) and c.share(colour_in) > 0.5, 1),
    Rule(OFF, lambda c, t: c.share(lambda text: text.startswith("#") and colour_in(text)) > 0.8, why="more colours"),
    Rule("suit", lambda c, t: c.is_called(words.SUIT) and c.longest <= 24, 1),
    Rule(
        "cost",
        lambda c, t: c.is_called(words.COST) and c.usual_length <= 12 and c.longest <= 30 and not c.is_mappings,
        1,
    ),
    Rule("cost", lambda c, t: c.is_called(words.RANK) and c.longest <= (6 if t.has("suit") else 2), 1),
    Rule("cost", lambda c, t: c.is_called(words.SERIAL) and t.has("suit") and c.longest <= 5 and not _counts_up(c), 1),
    Rule("flavour", lambda c, t: c.mentions(words.FLAVOUR) and c.is_wordy, 2, MINOR),
    Rule("text", lambda c, t: _is_rules_text(c)),
    Rule(OFF, _repeats_another, why="repeats"),
    Rule(
        OFF, lambda c, t: c.ends_in(words.PRIVATE) and t.has("title") and not _is_only_text(c, t), why="working notes"
    ),
    Rule(OFF, lambda c, t: c.mentions(words.WORKING) and t.has("title"), why="working notes"),
    Rule("text", lambda c, t: c.ends_in(words.TEXT) and c.is_prose and not t.has("text"), 1),
    Rule("subtitle", lambda c, t: c.words[:1] == ("type",) and _is_kind(c, words.KIND), 1),
    Rule("subtitle", lambda c, t: c.is_called(words.KIND) and _is_kind(c, words.KIND), 3),
    Rule("subtitle", lambda c, t: c.name == "title" and t.has("title") and _is_label(c), 3),
    Rule("subtitle", lambda c, t: _is_kind(c, words.FACTION | words.COLOUR), 3),
    Rule("subtitle", lambda c, t: _is_kind(c, words.KIND) and not c.is_constant, 3),
    Rule("title", lambda c, t: c.ends_in(words.TITLE) and _is_label(c) and c.is_varied, 1),
    Rule(OFF, lambda c, t: c.ends_in(words.CODE) and len(t.columns) > 2 and t.has("title", "text"), why="codes"),
    Rule(OFF, lambda c, t: c.name == "pack" and c.is_numbers, why="codes"),
    Rule(OFF, lambda c, t: c.share(_PROGRAM.fullmatch) > 0.6 and t.has("title"), why="codes"),
    Rule(
        "footer",
        lambda c, t: (
            c.ends_in(words.FOOTER) and (c.is_wordy or c.name != "set") and c.longest <= 40 and not c.is_mappings
        ),
        3,
        TRIVIAL,
    ),
    Rule(
        "footer",
        lambda c, t: c.is_called(words.KIND) and not c.is_varied and c.is_wordy and t.has("title", "text"),
        3,
        TRIVIAL,
    ),
    Rule(
        "footer",
        lambda c, t: c.ends_in(words.SERIAL | words.TITLE) and _counts_up(c) and len(t.columns) > 2,
        3,
        TRIVIAL,
    ),
    Rule("footer", lambda c, t: not c.words and _counts_up(c) and len(t.columns) > 1, 3, TRIVIAL),
    # Columns that only their cells tell of.
    Rule("icon", lambda c, t: len(t.columns) > 1 and c.is_full and c.share(_is_emoji) > 0.8 and not c.is_flags, 1),
    Rule(
        "icon",
        lambda c, t: (
            len(t.columns) > 1
            and c.is_full
            and c.share(
                lambda x: (
                    _ICON_NAME.fullmatch(x)
                    and (x.islower() and t.icons.is_at_hand(x) or ("_" in x or x[0] == ":") and t.icons.is_icon(x))
                )
            )
            > 0.8
        ),
        1,
    ),
    Rule(
        "title",
        lambda c, t: _is_label(c) and c.is_full and c.is_varied and (not c.is_prose or not _is_longest(c, t)),
        1,
    ),
    Rule(
        "title",
        lambda c, t: _is_label(c) and c.is_full and not c.is_prose and c.usual_length > 3 and c.key == t.columns[0].key,
        1,
    ),
    Rule("lines", _is_one_of_many_words),
    Rule(
        "text",
        lambda c, t: (
            c.is_wordy
            and c.longest >= 24
            and _is_longest(c, t)
            and not t.has("text")
            and not t.has("notes")
            and sum(o.is_prose for o in t.columns) < 3
        ),
        1,
    ),
    Rule("title", lambda c, t: len(t.columns) == 1, 1),
    Rule("subtitle", lambda c, t: c.is_unnamed and _is_label(c) and not c.is_prose, 2),
    Rule("stats", lambda c, t: c.ends_in(words.STAT) and _is_short(c), use=IMPORTANT),
    Rule("stats", lambda c, t: _is_short(c) and not c.is_constant, use=USEFUL),
    Rule("stats", lambda c, t: _is_short(c), use=TRIVIAL),
    Rule("back", lambda c, t: t.has("answer") and c.is_prose and t.has("title") and not t.has("stats")),
    Rule("notes", lambda c, t: c.is_prose and not t.has("text"), 4),
    Rule("notes", lambda c, t: c.ends_in(words.TEXT) and c.is_wordy, use=IMPORTANT),
    Rule("notes", lambda c, t: c.is_mappings or c.is_constant, use=TRIVIAL),
    Rule("notes", lambda c, t: c.is_prose, use=USEFUL),
    Rule("notes", lambda c, t: True, use=MINOR),
)


def _is_short(column: Column) -> bool:
    if column.is_mappings:
        items = [item for value in column.values[:50] if isinstance(value, Fields) for item in value.values()]
        return all(isinstance(item, str) and len(item) <= 8 for item in items)
    return column.longest <= 18 and (column.is_numbers or column.usual_length <= 10) and not column.is_lists
