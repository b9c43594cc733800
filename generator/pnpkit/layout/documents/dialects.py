"""Rewrite what other Markdown tools accept, and the HTML that people mix in, as the Markdown that is read here.

Every line stays where it was, so that a problem has the right line.
"""

import re
from collections.abc import Iterator

# A number, as in `{#1}`, names a place only at the end of its line.
ANCHOR = r"\{:? ?#(?!\d+\}[ \t]*\S)([\w:.-]+)(?: +[.\w=%\"-]+)* ?\}"

_CODE = r"^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?^[ \t>]*(?P=fence)|(?<![`\\])(?P<ticks>`+)[^`\n]+(?P=ticks)"
_COMMENT = r"<!--.*?-->|\{#(?!\}).*?#\}|<(?P<tag>style|script)\b.*?</(?P=tag)>"
_KEPT_OR_COMMENT = re.compile(rf"(?P<kept>{_CODE}|{ANCHOR})|{_COMMENT}", re.DOTALL | re.MULTILINE)
_SET_ASIDE = re.compile("\ufddc(\\d+)\ufddd")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[a-z][\w-]*:)(?:(?:[\w-]+:|[ \t#-]).*\n|\n)+?(?:---|\.\.\.)[ \t]*$", re.M)
_ATTRIBUTES = r"(?:\s[^<>\n]*)?"
_WRAPPER = rf"</?(?:div|center|p|details|section|figure|figcaption|blockquote|[uo]l){_ATTRIBUTES}>"
_PIXEL_MM = 25.4 / 96

_REWRITES = (
    (
        r"^[ \t]*<(?:div|p|hr|br)\b[^<>\n]*(?:page-break|break-(?:before|after))[^<>\n]*>(?:</\w+>)?[ \t]*$",
        r"\\newpage",
    ),
    (r"^[ \t]*<hr\s*/?>[ \t]*$", "***"),
    (rf"<a\s+(?:name|id)=[\"']?([\w:.-]+)[\"']?{_ATTRIBUTES}/?>(?:([^<>\n]*)</a>)?", r"\2{#\1}"),
    (r"<a\s[^<>\n]*?href=[\"']([^\"'<>\n]*)[\"'][^<>\n]*>(.*?)</a>", r"[\2](<\1>)"),
    (rf"<summary{_ATTRIBUTES}>(?:<(?:b|strong)>)?(.*?)(?:</(?:b|strong)>)?</summary>", r"**\1**"),
    (rf"^[ \t]*(?:{_WRAPPER}[ \t]*)+(?!<li)|(?<!</li>)(?:{_WRAPPER}[ \t]*)+$", ""),
    (r"^(#{1,6})(?=[^\W\d_])(?![0-9a-f]{6}\b)", r"\1 "),
    (r"^([ \t]*)[•●▪◦][ \t]+", r"\1- "),
    (r"^:::+[ \t]*$", ""),
)
# GitHub's and Obsidian's alerts, MkDocs' admonitions, and containers.
_CALLOUT = re.compile(r"^(?:([ \t]*> ?)\[!(\w+)\][+-]?|(?:!!!|\?\?\?|:::+) ?\{?\.?([a-z]+)\}?)(?: +(.*))?$", re.M)


def plain_markdown(text: str) -> str:
    """Comments and front matter are taken out, and code is left as it is."""
    kept: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        if not match["kept"]:
            return _in_place_of_comment(match)
        kept.append(match[0])
        return f"\ufddc{len(kept) - 1}\ufddd"

    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    text = _KEPT_OR_COMMENT.sub(set_aside, text)
    if "<" in text:
        text = re.sub(r"(?is)<table\b.*?</table>", _table, text)
        text = re.sub(r"(?i)<img\s[^<>]*>", _picture, text)
        text = re.sub(rf"(?i)<h([1-6])({_ATTRIBUTES})>(.*?)</h\1>", _heading, text)
        text = "\n".join(_with_list_items(text.split("\n")))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE | re.IGNORECASE)
    text = _CALLOUT.sub(_callout, text)
    return _SET_ASIDE.sub(lambda match: kept[int(match[1])] if int(match[1]) < len(kept) else "", text)


def _in_place_of_comment(match: re.Match[str]) -> str:
    """Blank lines, but between the rows of a table, which a blank line would end."""
    before, after = match.string[: match.start()].rstrip(" \t"), match.string[match.end() :].lstrip(" \t")
    lines = match[0].count("\n")
    if re.search(r"(?:\||%\})[ \t]*\n\Z", before[-80:]) and re.match(r"\n[ \t]*\|", after):
        return "\n".join(["{##}"] * (lines + 1))
    return "\n" * lines


def _attribute(tag: str, name: str) -> str:
    match = re.search(rf"""(?i)\s{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag)
    return match[1] or match[2] or match[3] or "" if match else ""


def _picture(tag: re.Match[str]) -> str:
    width = _attribute(tag[0], "width").removesuffix("px")
    if width.isdecimal():
        width = f"{int(width[:6]) * _PIXEL_MM:.1f}"
    size = f"{{width={width}}}" if width[:1].isdecimal() else ""
    return f"![](<{_attribute(tag[0], 'src')}>){size}" + "\n" * tag[0].count("\n")


def _heading(tag: re.Match[str]) -> str:
    name = _attribute(tag[2], "id")
    return f"{'#' * int(tag[1])} {tag[3].strip()}" + (f" {{#{name}}}" if name else "")


def _table(table: re.Match[str]) -> str:
    """One that a Markdown table can't stand for is left as it is, and its tags are reported."""
    rows = [
        [" ".join(cell.split()).replace("|", r"\|") for cell in re.findall(r"(?is)<t[hd]\b[^<>]*>(.*?)</t[hd]>", row)]
        for row in re.split(r"(?i)<tr\b", table[0])[1:]
    ]
    spare_lines = table[0].count("\n") - len(rows)
    columns = max(map(len, rows), default=0)
    outside_cells = re.sub(r"(?is)<t[hd]\b.*?</t[hd]>|<[^<>]*>", "", table[0])
    if not columns or spare_lines < 0 or outside_cells.strip() or re.search(r"(?i)(col|row)span|.<table", table[0]):
        return table[0]
    head, *body = ("| " + " | ".join(row + [""] * (columns - len(row))) + " |" for row in rows)
    return "\n".join([head, "|" + "---|" * columns, *body]) + "\n" * spare_lines


def _with_list_items(lines: list[str]) -> Iterator[str]:
    """For lists with one `<li>` to a line."""
    markers: list[str] = []
    for line in lines:
        if opening := re.fullmatch(rf"\s*<([uo])l{_ATTRIBUTES}>\s*", line):
            markers.append("1. " if opening[1] == "o" else "- ")
        elif markers and re.fullmatch(r"\s*</[uo]l>\s*", line):
            markers.pop()
        elif markers and (item := re.fullmatch(rf"\s*<li{_ATTRIBUTES}>(.*?)(?:</li>)?\s*", line)):
            line = "   " * (len(markers) - 1) + markers[-1] + item[1]
        elif line.strip() == "</li>":
            line = ""
        yield line


def _callout(match: re.Match[str]) -> str:
    title = (match[4] or "").strip().strip('"') or (match[2] or match[3]).capitalize()
    return f"{match[1]}**{title}**\\" if match[1] else f"#### {title}"
