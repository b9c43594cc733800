"""A folder with a file for each card, as a wiki or a notebook keeps them."""

import re
from collections import Counter
from pathlib import Path
from statistics import median_low

from pnpkit import limits
from pnpkit.problems import Problem, Where, excerpt, note
from pnpkit.sources.cards import open_cards
from pnpkit.sources.encoding import decode
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.pictures.listing import files_under, pictures_under
from pnpkit.sources.tables.headers import field_key
from pnpkit.sources.values import Fields, Items, Scalar, Value

_PROSE = (".md", ".txt")
_SUFFIXES = (*_PROSE, ".yaml", ".yml", ".json", ".toml", ".xml")
_NO_CARD = re.compile(r"(?i)_.*|read ?me.*|index|licen[cs]e.*|change ?log|contributing|template|.*\.schema|package.*")
_NUMBERED = re.compile(r"\d\d|^\d")
_FRONT_MATTER = re.compile(r"(?s)---\n(.*?\n)---")
_FEWEST, _FEWEST_BESIDE_ART, _USUAL_BYTES = 4, 8, 4000


def card_files(top: Path) -> list[Path]:
    """Many small files of one kind. There are none in a folder whose images may be the cards."""
    if not top.is_dir():
        return []
    files = [path for path in files_under(top, 1, _SUFFIXES) if not _NO_CARD.fullmatch(path.stem)]
    if len(files) < _FEWEST:
        return []
    [(suffix, _)] = Counter(path.suffix.lower() for path in files).most_common(1)
    files = [path for path in files if path.suffix.lower() == suffix]
    pictures = pictures_under(top, 3)
    if {path.parent for path in files} & {path.parent for path in pictures}:
        return []
    are_many = len(files) >= (max(_FEWEST_BESIDE_ART, len(pictures) / 2) if pictures else _FEWEST)
    return files if are_many and median_low(path.stat().st_size for path in files) < _USUAL_BYTES else []


def open_card_files(folder: Folder, top: Path, problems: list[Problem], encoding: str | None) -> Items:
    """A card with no name gets its file's, unless the files go by numbers. Its subfolder is its category."""
    paths = card_files(top)
    numbered = [path for path in paths if _NUMBERED.search(path.stem)]
    are_numbered = len(numbered) > 0.7 * len(paths)
    if are_numbered and (others := [path for path in paths if path not in numbered]):
        names = excerpt(", ".join(path.name for path in others), 120)
        message = f"the cards' files are numbered, so these don't print: {names}"
        problems.append(note("left-off", Where(shown(others[0])), message, "if one is a card, give it a number"))
        paths = numbered
    if paths[0].suffix.lower() in _PROSE:
        contents = _written(folder, paths, problems, encoding)
    else:
        contents = [
            opened for path in paths if isinstance(opened := open_cards(folder, path, problems, encoding), Value)
        ]
    cards = Items(where=Where(shown(top)))
    for path, content in zip(paths, contents, strict=True):
        if (
            isinstance(content, Fields)
            and len(content) == 1
            and not isinstance(inner := next(iter(content.values())), Scalar)
        ):
            content = inner
        where = Where(shown(path), 1)
        stem = Scalar(path.stem, where)
        added = {"category": Scalar(path.parent.name, where)} if path.parent != top else {}
        if isinstance(content, Items):
            cards += [_with(card, {"category": stem}) for card in content]
        elif content:
            cards.append(_with(content, added | ({} if are_numbered else {"name": stem})))
    return cards


def _with(card: Value, added: dict[str, Scalar]) -> Fields:
    own = card if isinstance(card, Fields) else Fields([("text", card)], card.where)
    keys = {field_key(key).replace("title", "name") for key in own}
    lacking = ((Scalar(key, text.where), text) for key, text in added.items() if key not in keys)
    return Fields([*lacking, *own.items()], own.where if own.where.line else own.where._replace(line=1))


def _written(folder: Folder, paths: list[Path], problems: list[Problem], encoding: str | None) -> list[Value]:
    """Fields may stand between two lines of dashes at the top, as YAML."""
    from pnpkit.sources.markdown.fields import fields_of, usual_labels
    from pnpkit.sources.markdown.outline import Node, outline_of
    from pnpkit.sources.structured.requoting import parse_requoted

    nodes, stated = [], []
    for path in paths:
        text = decode(folder.read(path, limits.TEXT_FILE_BYTES), shown(path), problems, encoding)
        root = outline_of(text, shown(path))
        first = root.children[0] if root.children else root
        nodes.append(
            Node("heading", first.text, root.where, 1, first.children + root.children[1:])
            if first.kind == "heading"
            else root
        )
        matter = _FRONT_MATTER.match(text)
        stated.append(parse_requoted(f"\n{matter[1]}", shown(path), problems) if matter else None)
    cards = fields_of(nodes, usual_labels(Node("heading", "", Where(""), children=nodes)))
    return [
        Fields([*above.items(), *_others(card, above)], card.where) if isinstance(above, Fields) else card
        for card, above in zip(cards, stated, strict=True)
    ]


def _others(card: Fields, stated: Fields) -> list[tuple[str, Value]]:
    """A heading that repeats the stated name is left out. The text below follows a stated one as more of it."""
    keys = {field_key(key).replace("title", "name") for key in stated}
    own = ((key, value) for key, value in card.items() if field_key(key) != "name" or "name" not in keys)
    return [(Scalar(f"{key} 2", value.where) if field_key(key) in keys else key, value) for key, value in own]
