"""Other card tools' line breaks, emphasis and icon tokens, as a deck's `replace`."""

import re
from collections.abc import Collection, Sequence
from types import MappingProxyType

from pnpkit.guess.columns import Column
from pnpkit.guess.icons import Icons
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
    (r"[^\W\d]{3}[.!]?\|[^\W\d]{3}", "|", "\n"),
    (r"</br>\n", "</br>\n", "\n"),
    (r"</br>", "</br>", "\n"),
    (r"\[br\]", "[br]", "\n"),  # BBCode
    (r"\[b\].+\[/b\]", "[b]...[/b]", "**...**"),
    (r"\[i\].+\[/i\]", "[i]...[/i]", "*...*"),
    (r"(?<![\w\\])_(?!\w)", "_", "______"),  # a blank to fill in
    (r"(?<!\w)__[^\W_][^_\n]*(?<! )__(?!\w)", "__...__", "**...**"),  # Markdown
    (r"(?<!\w)_[^\W_][^_\n]*(?<! )_(?!\w)", "_..._", "*...*"),
)
_MARKS = ("%n", "\\", "``", "[", "_", "|", "</br>")
_TOKEN = re.compile(r"\{\{ ?([\w -]{2,40}?) ?\}\}|@?\[\[?([\w -]{2,40})\]\]?|[$%]?\{([\w -]{2,40})\}|<([\w-]{3,40})>")
_STYLING_TAG = re.compile(r"(?i)</?(?:span|font|div|center|small|big|color|size)(?:[ =][^<>]{1,80})?>")
_PIP = re.compile(r"(?<!\{)\{([A-Z]|\d{1,2})\}")
_PIP_FILLS = MappingProxyType(
    {"W": "#f3ecc9", "U": "#2a62a8", "B": "#2a62a8", "R": "#b3302b", "G": "#2e7446", "Y": "#e9b824", "P": "#6a4094"}
)
_PLAIN_PIP = "#d3d6dc"


def replacements(columns: Sequence[Column], keys: Collection[str], icons: Icons) -> dict[str, str]:
    """A token stands for the card's own field of that name, or else for an icon. Any other prints as typed."""
    text = "\0".join(text for column in columns for text in column.texts)
    replace = {}
    if any(mark in text for mark in _MARKS):
        replace = {written: meant for sign, written, meant in _NOTATIONS if re.search(sign, text)}
    if "</" in text:
        replace |= dict.fromkeys(sorted(set(_STYLING_TAG.findall(text)))[:40], "")
    for name in sorted(set(re.findall(r":([a-z][\w-]{1,40}):", text))):
        if icons.is_elsewhere(name):
            replace[f":{name}:"] = f":{name}:"
    if "{" in text or "[" in text or "<" in text:
        for token, name in {match[0]: next(filter(None, match.groups())) for match in _TOKEN.finditer(text)}.items():
            icon = name.strip().lower().replace(" ", "_")
            if token[0] == "<" and f"</{name}>" in text:
                continue
            if "{" in token and field_key(name) in keys and not icons.is_icon(icon):
                replace[token] = f"{{{{ {field_key(name)} }}}}"
            elif icon[:1].isalpha() and icons.is_icon(icon):
                replace[token] = f":{icon}:"
    return replace


def symbols(columns: Sequence[Column]) -> dict[str, dict[str, str]]:
    """Discs for pips such as `{2}{R}`, as the game's `symbols`."""
    letters = {pip for column in columns for text in column.texts if "{" in text for pip in _PIP.findall(text)}
    # Where U is blue, B is black.
    fills = _PIP_FILLS | ({"B": "#3a3d47"} if "U" in letters or "W" in letters else {})
    pips = {
        f"{{{pip}}}": {"label": pip, "fill": fills.get(pip, _PLAIN_PIP)} for pip in sorted(letters) if not pip.isdigit()
    }
    return pips | ({"{#}": {"fill": _PLAIN_PIP}} if pips and any(map(str.isdigit, letters)) else {})
