"""Turn rows into cards: their counts, tags, keys and side-by-side translations."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from pnpkit import limits
from pnpkit.guess.copies import copies_in
from pnpkit.guess.roles import Roles
from pnpkit.model.definitions import language_code
from pnpkit.model.game import NAME_FIELDS, Card, Deck, naming_field
from pnpkit.model.slips import misspelt_keys
from pnpkit.problems import Problem, amended, error, excerpt, has_errors, note, warning
from pnpkit.sources.cards import CardList
from pnpkit.sources.structured.yamlfile import Null
from pnpkit.sources.tables.headers import COUNT_KEYS, RESERVED
from pnpkit.sources.values import Fields, Items, Scalar, Value, readable

_SUFFIX = re.compile(r"(?=([:_]) ?([a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?)$)")
# After an underscore these are far likelier to be a number, an id or a game's term than a language.
_NOT_LANGUAGES = re.compile("no|id|to|on|or|is|as|am|be|my|so|nr|bg|st|lv|lg|sm|tl|br|lo|[a-z]{3}(?:-.*)?")
_LIKE_COUNT = re.compile(
    r"amount|counts|qnty|qte|qté|copy|anzahl|menge|cantidad|copias|quantité|quantità|aantal"
    r"|(?:(?:number|no\.?|num|#)(?: of)?|card|deck|print)[ _](?:cards|copies|count|qty|quantity)"
    r"|(?:count|qty|copies)\W.*"
)
_COUNT = re.compile(r"[x×+]?\s*(\d{1,18})(?:[.,]0{1,2})?\s*[x×]?")
LONG_TABLE = 10
_EXPONENT = re.compile(r"\d(?:\.\d{1,18})?e\+?\d{1,2}")
_GROUPED = re.compile(r"\d{1,3}(?:[, \u00a0\u202f]\d{3})+")


class MadeCards(Struct, frozen=True):
    """`counted` holds the ids of the cards that state their count."""

    cards: tuple[Card, ...]
    labels: dict[str, Scalar]
    whole: bool
    counted: frozenset[str] = frozenset()


def make_cards(
    table: CardList, problems: list[Problem], *, beside: Deck | None = None, roles: Roles | None = None
) -> MadeCards:
    """`beside` is a deck that they will join, whose ids are taken.

    With `roles`, another field may be the count too, an unclear count is only warned of, and cards may
    share a name.
    """
    before = len(problems)
    count_key, may_mend = roles.key("count") if roles else "", roles is not None
    surely_meant = (*roles["cost"], *roles["count"], *roles["left_off"]) if roles else ()
    surely_meant += ("tag",) if roles and "tag" in roles["subtitle"] else ()
    problems.extend(misspelt_keys(table, beside.labels if beside else (), surely_meant))
    taken = [card.id for card in beside.cards] if beside else []
    counts = [key for key in table.headers if key in COUNT_KEYS]
    translated = _translated_columns(table, problems)
    reserved = {"id", "tags", *counts, *translated}
    if count_key in table.headers and count_key not in counts:
        counts.append(count_key)
    labels = {key: header for key, header in table.headers.items() if key not in reserved}
    fields = [{key: value for key, value in row.items() if key not in reserved} for row in table.rows]
    keys = _keys(table.rows, fields, set(taken), problems, names_repeat=may_mend)
    first = 1 + max((card.number for card in beside.cards), default=0) if beside else 1

    def copies(row: Fields) -> int:
        if roles is None:
            return _count(row, counts, problems)
        if not counts and (in_name := copies_in(_given(row, roles.key("count_in")))) is not None:
            return in_name
        return _likely_count(row, counts, problems, is_long=len(table.rows) >= LONG_TABLE)

    cards = tuple(
        Card(
            key,
            copies(row),
            _tags(row),
            values,
            row.where,
            _translations(row, translated),
            number,
            written_id=_given(row, "id"),
        )
        for number, (key, row, values) in enumerate(zip(keys, table.rows, fields, strict=True), first)
    )
    stated = (card.id for card, row in zip(cards, table.rows, strict=True) if any(_given(row, key) for key in counts))
    return MadeCards(cards, labels, not has_errors(problems[before:]), frozenset(stated))


def printable_keys(table: CardList) -> list[str]:
    """The keys that `make_cards` makes fields of."""
    translated = _translated_columns(table, [])
    return [key for key in table.headers if key not in RESERVED and key not in translated]


def _given(row: Fields, key: str) -> str:
    """The text under a reserved key, where YAML's `null` is a blank."""
    value = row.get(key)
    return "" if isinstance(value, Null) else readable(value).strip()


def slug(text: str) -> str:
    """Lower-case letters, marks and digits of any script, with hyphens between words."""
    text = text[:200].lower()
    if text.isascii():
        return "-".join(re.findall(r"[a-z0-9]+", text.replace("'", "")))[:60].rstrip("-")
    text = unicodedata.normalize("NFC", text).replace("’", "").replace("'", "")
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text)
    return "-".join(kept.split())[:60].rstrip("-")


def _keys(
    rows: list[Fields], fields: list[dict[str, Value]], taken: set[str], problems: list[Problem], *, names_repeat: bool
) -> list[str]:
    """A key for each row. Cards of one name are numbered by their content, so reordering them changes no key."""
    given = [" ".join(_given(row, "id").split()) for row in rows]
    wanted = [key or _made_key(own) for key, own in zip(given, fields, strict=True)]
    seen = Counter(wanted)
    keys, last_row = list(wanted), {key: index for index, key in enumerate(wanted)}
    clashing = [index for index, key in enumerate(wanted) if seen[key] > 1 or key in taken]
    clashing.sort(key=lambda i: (False, "", i) if given[i] else (True, repr(sorted(fields[i].items())), i))
    used: Counter[str] = Counter(taken)
    for index in clashing:
        key = wanted[index]
        used[key] += 1
        if used[key] == 1:
            continue
        while f"{key}-{used[key]}" in seen or f"{key}-{used[key]}" in taken:
            used[key] += 1
        keys[index] = f"{key}-{used[key]}"
        if given[index]:
            message = f"the id '{excerpt(key)}' is used again; both cards print, and this one is '{keys[index]}'"
            repeat = warning("repeated-id", rows[index]["id"].where, message, "give each card its own id")
            problems.append(amended(repeat, cause=repeat.hint) if names_repeat else repeat)
        elif used[key] == 2 and naming_field(fields[index]) in NAME_FIELDS:
            message = f"{max(seen[key], 2)} cards would have the id '{key}'; all print, and their ids are numbered"
            hint = "if that is meant, give each its own in a column 'id'"
            repeat = warning("repeated-id", rows[last_row[key]].where, message, hint)
            problems.append(amended(repeat, severity="note", cause=hint) if names_repeat else repeat)
    return keys


def _made_key(fields: Mapping[str, Value]) -> str:
    key = naming_field(fields)
    name = readable(fields[key]) if key else ""
    return slug(name) or "-".join(f"u{ord(letter):x}" for letter in name.strip()[:6]) or "card"


def count_notes(table: CardList) -> list[Problem]:
    if not table.headers.keys().isdisjoint(COUNT_KEYS):
        return []
    hint = "if it is the number of copies, call it count, qty, quantity or copies"
    return [
        note("count", header.where, f"'{excerpt(header)}' is read as a field, so each card prints once", hint)
        for key, header in table.headers.items()
        if _is_like_count(key, table.rows)
    ]


def _is_like_count(key: str, rows: list[Fields]) -> bool:
    """Under `#`, numbers that never repeat are the cards' own numbers."""
    if key != "#" and not _LIKE_COUNT.fullmatch(key):
        return False
    numbers = [text for row in rows if (text := _given(row, key)).isdigit()]
    return len(numbers) > (len(set(numbers)) if key == "#" else 0)


def _count(row: Fields, keys: list[str], problems: list[Problem]) -> int:
    found = [(key, _number(row[key], key, problems)) for key in keys if _given(row, key)]
    if len(found) > 1 and len({number for _, number in found}) > 1:
        message = "this card has " + " and ".join(f"{key} {number}" for key, number in found)
        hint = "keep one column for the number of copies, and rename the other"
        problems.append(error("count", row[found[1][0]].where, message, hint))
    return found[0][1] if found else 1


def _likely_count(row: Fields, keys: list[str], problems: list[Problem], *, is_long: bool) -> int:
    """`2-3` is 2, and `?` is 1. A mere word is let pass only in a long table, where one card matters less."""
    faults: list[Problem] = []
    count = _count(row, keys, faults)
    if not faults:
        return count
    text = next(filter(None, (_given(row, key) for key in keys)))
    number = re.match(r"\D{0,2}?(\d{1,2})(?!\d)", text)
    if any(fault.code != "count" for fault in faults) or not (number or is_long or not text[0].isalpha()):
        problems.extend(faults)
        return count
    count = int(number[1]) if number else 1
    message = f"{faults[0].message}, so it is read as {count}"
    problems.append(amended(faults[0], severity="warning", message=message, cause=faults[0].hint))
    return count


def _number(value: Value, key: str, problems: list[Problem]) -> int:
    text = readable(value).strip().lower()
    if _EXPONENT.fullmatch(text):
        text = f"{float(text):.15g}"
    match = _COUNT.fullmatch(re.sub(r"\D", "", text) if _GROUPED.fullmatch(text) else text)
    if not match:
        message = f"{key} is '{excerpt(readable(value))}', which is not a whole number"
        problems.append(error("count", value.where, message, "write digits, such as 2; blank is 1, and 0 prints none"))
    elif int(match[1]) > limits.PRINTED_CARDS:
        message = f"{key} is {text}, over the limit of {limits.PRINTED_CARDS:,} printed cards"
        problems.append(error("limit", value.where, message, "lower it, or rename the column if it is not a count"))
    else:
        return int(match[1])
    return 1


def _tags(row: Fields) -> tuple[str, ...]:
    if not _given(row, "tags"):
        return ()
    value = row["tags"]
    words = map(readable, value) if isinstance(value, Items) else re.split(r"[,;|\n]", readable(value))
    return tuple(dict.fromkeys(word.strip().lower() for word in words if word.strip()))


def _translated_columns(table: CardList, problems: list[Problem]) -> dict[str, tuple[str, str]]:
    """For each column such as `text:de` that stands beside a plain `text`: its language and field."""
    found: dict[str, tuple[str, str]] = {}
    for key, header in table.headers.items():
        for suffix in _SUFFIX.finditer(key):
            field, code, certain = key[: suffix.start()].strip(), language_code(suffix[2]), suffix[1] == ":"
            if not field or field in RESERVED:
                continue
            if not (_is_language(code) if certain else _is_translation(table, key, field, code)):
                continue
            if field not in table.headers:
                message = f"'{excerpt(header)}' prints as a field of its own, since there is no plain '{field}'"
                hint = f"call the column in the game's own language '{field}'"
                problems.append(warning("translated-columns", header.where, message, hint))
            elif (code, field) in found.values():
                message = f"'{excerpt(header)}' prints as a field of its own, since '{field}' has a {code} column"
                problems.append(warning("translated-columns", header.where, message, "keep one of the two"))
            else:
                found[key] = code, field
            break
    return found


def _is_translation(table: CardList, key: str, field: str, code: str) -> bool:
    """Whether `field_xx` is a translation, and not a `card_no`, a `range_km` or an `icon_tr` in its corner."""
    if field not in table.headers or _NOT_LANGUAGES.fullmatch(code):
        return False
    if code == "tr" and {f"{field}_tl", f"{field}_br", f"{field}_bl"} & table.headers.keys():
        return False
    texts = [readable(row.get(key)) for row in table.rows]
    if any(texts) and not any(letter.isalpha() for text in texts for letter in text):
        return False
    import icu

    return code.partition("-")[0] in icu.Locale.getAvailableLocales()


def _is_language(code: str) -> bool:
    import icu

    language = code.partition("-")[0]
    return language in icu.Locale.getAvailableLocales() or (
        len(language) == 2 and language in icu.Locale.getISOLanguages()
    )


def _translations(row: Fields, columns: Mapping[str, tuple[str, str]]) -> dict[str, dict[str, Value]] | None:
    found: dict[str, dict[str, Value]] = {}
    for column, (language, key) in columns.items():
        found.setdefault(language, {})[key] = row.get(column, Scalar("", row.where))
    return found or None
