"""Other card tools' line breaks, emphasis and icon tokens, as a deck's `replace`."""

import re
from collections.abc import Callable, Collection, Sequence

from pnpkit.guess.columns import Column
from pnpkit.sources.tables.headers import field_key

# In a `replace`, this stands for the text between two marks.
BETWEEN = "..."

# Each row: what shows that a deck uses the notation, how it is written, and what it stands for.
_NOTATIONS = (
    (r"(?<!\d)%n|%n(?![a-z])", "%n", "\n"),  # Squib
    (r"\\13\\", "\\13\\", "\n"),  # nanDECK
    (r"\\q.*\\q", "\\q", '"'),  # CardMaker
    (r"\\c ", "\\c", ","),
    (r"\\newline\b", "\\newline", "\n"),  # LaTeX
    (r"[\w.] ?\\\\ ", "\\\\ ", "\n"),
    (r"\\%", "\\%", "%"),
    (r"\\&", "\\&", "&"),
    (r"\\_\\_", "\\_", "_"),
    (r"``.+''", "``...''", "“...”"),
    (r"\\textbf\{", "\\textbf{...}", "**...**"),
    (r"\\textit\{", "\\textit{...}", "*...*"),
    (r"\[br\]", "[br]", "\n"),  # BBCode
    (r"\[b\].+\[/b\]", "[b]...[/b]", "**...**"),
    (r"\[i\].+\[/i\]", "[i]...[/i]", "*...*"),
    (r"(?<![\w\\])_(?!\w)", "_", "______"),  # a blank to fill in
    (r"(?<!\w)__[^\W_][^_\n]*(?<! )__(?!\w)", "__...__", "**...**"),  # Markdown
    (r"(?<!\w)_[^\W_][^_\n]*(?<! )_(?!\w)", "_..._", "*...*"),
)
_MARKS = ("%n", "\\", "``", "[", "_")
_TOKEN = re.compile(r"\{\{ ?([\w -]{2,40}?) ?\}\}|@?\[\[?([\w -]{2,40})\]\]?|[$%]?\{([\w -]{2,40})\}|<([\w-]{3,40})>")


def replacements(columns: Sequence[Column], keys: Collection[str], is_icon: Callable[[str], bool]) -> dict[str, str]:
    """A token stands for the card's own field of that name, or else for an icon. Any other prints as typed."""
    text = "\0".join(text for column in columns for text in column.texts)
    replace = {}
    if any(mark in text for mark in _MARKS):
        replace = {written: meant for sign, written, meant in _NOTATIONS if re.search(sign, text)}
    if "{" in text or "[" in text or "<" in text:
        for token, name in {match[0]: next(filter(None, match.groups())) for match in _TOKEN.finditer(text)}.items():
            icon = name.strip().lower().replace(" ", "_")
            if token[0] == "<" and f"</{name}>" in text:
                continue
            if "{" in token and field_key(name) in keys and not is_icon(icon):
                replace[token] = f"{{{{ {field_key(name)} }}}}"
            elif icon[:1].isalpha() and is_icon(icon):
                replace[token] = f":{icon}:"
    return replace
