"""Turn an SVG's style sheets and styles into plain attributes, by a browser's rules. Neither reader then needs CSS."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from pnpkit.layout.art import svg_values
from pnpkit.layout.art.svg_geometry import SVG, tag_of

_MATCHING_MEDIA = ("", "all", "screen", "onlyscreen", "(prefers-color-scheme:light)")
_LONGEST_VALUE = 10_000
_DEEPEST_VARIABLE = 6
_MARKERS = ("marker-start", "marker-mid", "marker-end")


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


def apply_styles(root: Element, lost: set[str]) -> None:
    """`lost` gains a name for each thing that a browser would draw and pnpkit can't."""
    from_sheets = _from_sheets(root, lost)

    def apply(element: Element, variables: Mapping[str, str]) -> None:
        written = element.attrib.pop("style", "")
        styles = sorted([*from_sheets.get(element, ()), *_declarations(written)], key=lambda style: style.important)
        declared = {style.name: style.value for style in styles if style.name.startswith("--")}
        if declared and tag_of(element) == "use":
            lost.add("CSS variables set on <use>")
        variables = {**variables, **declared}
        for name in [name for name in element.attrib if name in svg_values.ATTRIBUTES]:
            _set(element, name, element.attrib.pop(name), variables, lost)
        for name, value, _ in styles:
            if (plain := svg_values.from_css(tag_of(element), name, value, lost)) is not None:
                _set(element, name, plain, variables, lost)
        for child in element:
            apply(child, variables)

    apply(root, {})


def _set(element: Element, name: str, value: str, variables: Mapping[str, str], lost: set[str]) -> None:
    """A value that isn't valid leaves the earlier one in force."""
    if "var(" in value:
        value = _substituted(value, variables) or "unset"
    plain = svg_values.checked(name, value.strip(), lost)
    if plain is None:
        return
    if name in svg_values.ONLY_AS_STYLE:
        element.set("style", f"{element.get('style', '')}{name}:{plain};")
        return
    for key in _MARKERS if name == "marker" else (name,):
        if plain:
            element.set(key, plain)
        else:
            element.attrib.pop(key, None)


def _substituted(value: str, variables: Mapping[str, str], depth: int = 0) -> str | None:
    """With each `var()` written out, or None if one has no value."""
    import tinycss2

    if "var(" not in value:
        return value
    if depth > _DEEPEST_VARIABLE or len(value) > _LONGEST_VALUE:
        return None
    text = ""
    for token in tinycss2.parse_component_value_list(value):
        written: str | None = token.serialize()
        if token.type == "function":
            inside = tinycss2.serialize(token.arguments)
            if token.lower_name == "var":
                name, _, fallback = inside.partition(",")
                written = _substituted(variables.get(name.strip(), fallback.strip()), variables, depth + 1)
            else:
                written = _substituted(inside, variables, depth + 1)
                written = written and f"{token.name}({written})"
        if not written or len(text) > _LONGEST_VALUE:
            return None
        text += written
    return text


def _declarations(block: Any) -> Iterator[_Declaration]:
    """`block` is the text of a style, or the tokens of a rule."""
    if not block:
        return
    import tinycss2

    for node in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if node.type == "declaration":
            name = node.name if node.name.startswith("--") else node.lower_name
            value = tinycss2.serialize(token for token in node.value if token.type not in ("comment", "error"))
            yield _Declaration(name, value.strip(), node.important)


def _from_sheets(root: Element, lost: set[str]) -> dict[Element, list[_Declaration]]:
    """What the sheets say of each element, weakest first. The sheets are taken out."""
    sheets = [sheet for sheet in root.iter(SVG + "style") if sheet.get("type", "") in ("", "text/css")]
    text = "\n".join("".join(sheet.itertext()) for sheet in sheets if _matches(sheet.get("media", ""), lost))
    styles = _matched(root, text, lost) if text.strip() else {}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if tag_of(child) != "style"]
    return styles


def _matched(root: Element, sheet: str, lost: set[str]) -> dict[Element, list[_Declaration]]:
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in _rules(tinycss2.parse_stylesheet(sheet, skip_comments=True), lost):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            continue  # A browser drops such a rule too.
        declarations = list(_declarations(rule.content))
        for selector in selectors:
            if not selector.pseudo_element:
                matcher.add_selector(selector, declarations)
    return {
        wrapper.etree_element: [
            declaration for *_, declarations in matcher.match(wrapper) for declaration in declarations
        ]
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    }


def _rules(nodes: Iterable[Any], lost: set[str]) -> Iterator[Any]:
    import tinycss2

    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.content:
            keyword = node.lower_at_keyword
            for_us = keyword == "media" and _matches(tinycss2.serialize(node.prelude), lost)
            if for_us or keyword in ("supports", "layer"):
                yield from _rules(tinycss2.parse_rule_list(node.content, skip_comments=True), lost)


def _matches(media: str, lost: set[str]) -> bool:
    """The picture is drawn as the designer saw it: on a screen, and not in dark mode."""
    queries = "".join(media.lower().split()).split(",")
    if any("width" in query or "height" in query for query in queries):
        lost.add("styles that depend on the screen's size")
    return any(query in _MATCHING_MEDIA for query in queries)
