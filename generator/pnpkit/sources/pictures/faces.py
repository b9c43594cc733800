"""Read a folder or zip of finished card images as a list of cards, each with its `image` and perhaps its `back`."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from pnpkit.problems import Problem, Where, counted, excerpt, note, refusal, warning
from pnpkit.sources import zipped
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.pictures.listing import SUFFIXES, pictures_under
from pnpkit.sources.pictures.sizes import Measure, measure
from pnpkit.sources.tables.table import CardList
from pnpkit.sources.values import Fields, Scalar, where_of

_is_back = re.compile(
    r"(?:\w*card)?backs?|backside|verso|reverse|rear|r(?:ü|ue)ckseite|dos|reverso|dorso|retro|achterkant|baksida|rewers|рубашка"
    r"|卡背|牌背|背面|卡牌背面|裏|裏面|カード裏面?|뒷면|traseira|bakside"
).fullmatch
_is_front = re.compile(r"fronts?|faces?|recto|vorderseite|anverso|fronte").fullmatch
_is_overview = re.compile(
    r"(?:sprite|contact)?sheets?|showcase|hand|montage|atlas|overview|preview|screenshot|logo|banner|(?:tuck)?box"
    r"|all|page|pnp|sample|favicon|thumbnail|template|avatar|icon"
).fullmatch
_SURELY_A_BACK = re.compile(
    r"(?:card|deck)s? ?back|back (?:of )?(?:card|deck|side)|backside|verso|r(?:ü|ue)ckseite|dorso"
)
_NAMES_AN_EXPORT = re.compile(
    r"(?i)(?:.*[ _-])?(?:pngs?|svgs?|jpe?gs?|webp|small|medium|large|thumb\w*|(?:hi|high|low?).?res|\d+(?:x\d*|dpi|px))"
)
_ITS_SIZE = re.compile(r"(?i)(?<=.)(?:[ ._-](?:full|hd|hi.?res|large|small|thumb\w*|preview|sm|lg)|@\dx)$")
_BLANK_FORM = re.compile(r"(?:card )?template(?: \d+)?")
_FEW_CARDS, _LARGEST_ICON = 8, 520
_FILLERS = frozenset(("card", "cards", "deck", "default", "side", "of", "the", "playing", "x"))
_VARIANTS = re.compile(r"\d+|b|red|blue|green|black|white|gr[ae]y|yellow|purple|dark|light|new|old|alt|large|small")
# `owl[face,3]` is The Game Crafter's way. A bare number is the card's own.
_COUNTED = re.compile(r"\[(?:face,|all,)?(\d{1,4})\]|[ _(-]+[x×](\d{1,3})\)?$|^(\d{1,3})[x×][ _-]+", re.IGNORECASE)


class _Image(NamedTuple):
    """`name` is the file's, less its count and the word for its side. `side` is `front`, `back` or blank."""

    path: Path
    name: tuple[str, ...]
    side: str
    copies: str


def deck_folders(top: Path) -> list[Path]:
    """The folders that are decks: `top` if it has fronts of its own, and otherwise those below it that have."""
    homes = dict.fromkeys(
        _home(image.path, top) for image in map(_parsed, pictures_under(top, 3)) if image.side != "back"
    )
    counts = {home: len(_images(home)) for home in homes}
    if not homes or counts.get(top, 0) * 4 >= max(counts.values(), default=1):
        return [top]
    return _one_export([home for home in homes if home != top])


def _one_export(homes: list[Path]) -> list[Path]:
    """`png/` and `svg/`, or `large/` and `small/`, hold the same cards. The one with the most pixels is kept."""
    exports: dict[frozenset[str], list[Path]] = {}
    for home in homes:
        if _NAMES_AN_EXPORT.fullmatch(home.name):
            exports.setdefault(frozenset(image.path.stem for image in _images(home)), []).append(home)
    spare = [home for same in exports.values() for home in sorted(same, key=_weight)[:-1]]
    return [home for home in homes if home not in spare]


def _weight(home: Path) -> int:
    path = _images(home)[0].path
    return path.stat().st_size if path.suffix.lower() != ".svg" and path.is_file() else 0


def read_faces(folder: Folder, name: str, problems: list[Problem]) -> CardList:
    top = folder.root / name.strip().replace("\\", "/")
    where = where_of(name, Where(shown(top)))
    folder.guard(zipped.archive_of(top) or top, where)
    homes = deck_folders(top)
    images = _one_of_each([image for home in homes for image in _images(home)], problems)
    above = homes[0].parent if homes[0] != folder.root and homes[0].parent.is_relative_to(folder.root) else None
    backs_above = [
        image for image in (_images(above) if above else ()) if image.side == "back" and _is_shared(image, homes[0])
    ]
    if any("back" in f"{image.path.parent.name} {image.path.stem}".lower() for image in (*images, *backs_above)):
        # Beside a `back`, a `reverse` is a card that turns the order of play.
        images = [
            _by_whole_name(image)
            if "reverse" in image.path.stem.lower() and _side_of_folder(image.path.parent) != "back"
            else image
            for image in images
        ]
    fronts, backs = _sides(_without_others(images, folder, problems))
    if not fronts:
        fronts, backs, backs_above = list(map(_by_whole_name, backs)), [], []
    if not fronts:
        hint = f"give a folder of {', '.join(SUFFIXES)} files, one for each card"
        raise refusal("empty", where, f"there are no card images in '{shown(top)}'", hint)
    backs = backs or backs_above
    chosen = [_back_of(front, backs, fronts) for front in fronts]
    _report(top, homes, fronts, backs, chosen, problems)

    def cell(image: _Image | None, where: Where) -> Scalar:
        return Scalar(image.path.relative_to(folder.root).as_posix() if image else "", where)

    rows = []
    for front, back in zip(fronts, chosen, strict=True):
        at = Where(shown(front.path))
        title = Scalar(" ".join(front.name) or front.path.stem, at)
        cells = [("name", title), ("image", cell(front, at)), ("count", Scalar(front.copies, at))]
        rows.append(Fields([*cells, ("back", cell(back, at))] if any(chosen) else cells, at))
    return CardList({key: Scalar(key.capitalize(), where) for key in rows[0]}, rows)


def _words(name: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()) or [name]


def _side_named(words: Sequence[str]) -> str:
    return "back" if any(map(_is_back, words)) else "front" if any(map(_is_front, words)) else ""


def _side_of_folder(folder: Path) -> str:
    words = [word for word in _words(folder.name) if word not in _FILLERS]
    return _side_named(words) if len(words) == 1 else ""


def _home(path: Path, top: Path) -> Path:
    """Folders called `fronts` and `backs` belong to the folder that holds them."""
    return path.parent.parent if path.parent != top and _side_of_folder(path.parent) else path.parent


def _images(home: Path) -> list[_Image]:
    return [_parsed(path) for path in pictures_under(home, 1) if _home(path, home) == home]


def _parsed(path: Path) -> _Image:
    count = _COUNTED.search(path.stem)
    words = _words(path.stem.replace(count[0], " ") if count else path.stem)
    if _side_of_folder(path.parent) == "back":
        return _Image(path, tuple(word for word in words if not _is_back(word)), "back", "")
    side = _side_named(words)
    name = tuple(word for word in words if _side_named([word]) != side or not side)
    return _Image(path, name, side, next(filter(None, count.groups())) if count else "")


def _one_of_each(images: list[_Image], problems: list[Problem]) -> list[_Image]:
    """A card that is saved in two formats prints once. So does one in two sizes, if many are."""
    names = {image: image.path.with_suffix("") for image in images}
    unsized = {image: name.parent / _ITS_SIZE.sub("", name.name) for image, name in names.items()}
    has_sizes = len(set(unsized.values())) < 0.7 * len(set(names.values())) and len(images) > _FEW_CARDS

    def preference(image: _Image) -> int:
        if has_sizes and image.path.is_file():
            return -image.path.stat().st_size
        return SUFFIXES.index(image.path.suffix.lower())

    names = unsized if has_sizes else names
    kept: dict[Path, _Image] = {}
    for image in sorted(images, key=preference):
        kept.setdefault(names[image], image)
    if twins := [image.path for image in images if kept[names[image]] is not image]:
        message = f"left out {counted(len(twins), 'image')} with the same name as another, such as this one"
        problems.append(note("left-off", Where(shown(twins[0])), message, "if it is another card, rename it"))
    return [image for image in images if kept[names[image]] is image]


def _without_others(images: list[_Image], folder: Folder, problems: list[Problem]) -> list[_Image]:
    sizes = {image: size for image in images if image.side != "back" and (size := measure(folder, image.path))}
    set_aside = [image for image in sizes if image.path.name.startswith("_")]
    unwanted = {*_overviews(sizes), *_icons(sizes), *(set_aside if len(set_aside) * 4 < len(sizes) else ())}
    if others := [image for image in images if image in unwanted]:
        message = f"these seem to be no cards: {excerpt(', '.join(image.path.name for image in others), 120)}"
        problems.append(note("left-off", Where(shown(others[0].path)), message, "if one is a card, rename it"))
    return [image for image in images if image not in unwanted]


def _overviews(sizes: Mapping[_Image, Measure]) -> list[_Image]:
    """Card tools save sheets and showcases beside the cards. A card called `Hand` is of the cards' own size."""
    named = {image: size for image, size in sizes.items() if any(map(_is_overview, image.name))}
    usual = {size for image, size in sizes.items() if image not in named}
    if len(sizes) - len(named) < 3:
        return []
    return [
        image
        for image, size in named.items()
        if not any(map(size.is_like, usual)) or _BLANK_FORM.fullmatch(" ".join(image.name))
    ]


def _icons(sizes: Mapping[_Image, Measure]) -> list[_Image]:
    """Among images in the shape of cards, a small one of another shape is a part that they were made from."""
    cards = {image: max(size[:2]) for image, size in sizes.items() if size.is_card_shaped}
    if len(cards) < _FEW_CARDS:
        return []
    least = median_low(cards.values()) / 2
    return [image for image, size in sizes.items() if image not in cards and max(size[:2]) < min(least, _LARGEST_ICON)]


def _is_shared(back: _Image, home: Path) -> bool:
    """Whether it is called nothing but a back: `card back 2`, `back_red`, or `spells back` in `spells/`."""
    spare = _FILLERS | {*_words(home.name), *(word.removesuffix("s") for word in _words(home.name))}
    return all(word in spare or _VARIANTS.fullmatch(word) for word in back.name)


def _sides(images: list[_Image]) -> tuple[list[_Image], list[_Image]]:
    """`Back Alley` and `Fall Back` are cards, since they are the back of nothing."""
    lettered = [image.name for image in images if image.name[-1:] in (("a",), ("b",)) and len(image.name) > 1]
    if len(lettered) == len(images) > 2 and len({name[:-1] for name in lettered}) * 2 == len(images):
        sides = {"a": "front", "b": "back"}
        images = [image._replace(name=image.name[:-1], side=sides[image.name[-1]]) for image in images]
    names = [image.name for image in images if image.side != "back"]
    are_numbered = len(names) > 3 and all(any(map(str.isdigit, name)) for name in names)
    fronts, backs = [], []
    for image in images:
        if image.side != "back":
            is_paired = any(other.side == "back" and other.name == image.name for other in images if image.side)
            fronts.append(image if is_paired or not image.side else _by_whole_name(image))
        elif (
            _side_of_folder(image.path.parent) == "back"
            or _is_shared(image, image.path.parent)
            or image.name in names
            or _SURELY_A_BACK.search(" ".join(_words(image.path.stem)))
            or (are_numbered and not any(map(str.isdigit, image.name)))
            or sum(_is_kind_of(name, image) for name in names) > 2
            or (_is_back(_words(image.path.stem)[0]) and image.name[-1].isdigit())
            or sum(_starts_with(name, image) for name in names) > 1
        ):
            backs.append(image)
        else:
            fronts.append(_by_whole_name(image))
    return fronts, backs


def _by_whole_name(image: _Image) -> _Image:
    return image._replace(name=tuple(_words(_COUNTED.sub(" ", image.path.stem))), side="")


def _starts_with(name: tuple[str, ...], back: _Image) -> bool:
    start = tuple(word for word in back.name if word not in _FILLERS)
    return bool(start) and tuple(word for word in name if word not in _FILLERS)[: len(start)] == start


def _is_kind_of(name: tuple[str, ...], back: _Image) -> bool:
    """`spells back` is the back of `fire spell 2`."""
    kind = {word.removesuffix("s") for word in back.name if word not in _FILLERS and not word.isdigit()}
    return bool(kind) and kind <= {word.removesuffix("s") for word in name}


def _back_of(front: _Image, backs: list[_Image], fronts: list[_Image]) -> _Image | None:
    """Its own, or that of the cards whose names start as its does, or the one for all."""
    if own := [back for back in backs if back.name == front.name]:
        return own[0]
    spare = [back for back in backs if not back.name or not any(back.name == other.name for other in fronts)]
    if kin := [back for back in spare if _is_kin(front, back) and not _is_shared(back, back.path.parent)]:
        return max(kin, key=lambda back: len(back.name))
    shared = [back for back in spare if _is_shared(back, front.path.parent) or len(backs) == 1]
    return min(shared, key=lambda back: len(back.name), default=None)


def _is_kin(front: _Image, back: _Image) -> bool:
    return _starts_with(front.name, back) or _is_kind_of(front.name, back)


def _report(
    top: Path,
    homes: list[Path],
    fronts: list[_Image],
    backs: list[_Image],
    chosen: list[_Image | None],
    problems: list[Problem],
) -> None:
    if unused := [back.path.name for back in backs if back not in chosen]:
        message = f"these seem to be backs, and no card has them: {excerpt(', '.join(unused), 120)}"
        hint = "for the back of owl.png, call it owl-back.png; if it is a front, take the word for back out of its name"
        problems.append(note("left-off", Where(shown(top)), message, hint))
    if any(chosen) and (bare := [front for front, back in zip(fronts, chosen, strict=True) if not back]):
        message = f"no back was found for {counted(len(bare), 'card')}, such as this one, though others have one"
        hint = f"add {bare[0].path.stem}-back{bare[0].path.suffix}, or a back.png for all that lack their own"
        problems.append(warning("missing-file", Where(shown(bare[0].path)), message, hint))
    below = {path.relative_to(top).parts[0] for path in pictures_under(top, 3) if _home(path, top) != top}
    if homes != [top]:
        below -= {home.relative_to(top).parts[0] for home in homes}
        below = set(filter(_NAMES_AN_EXPORT.fullmatch, below))
    if below:
        message = f"the images in these folders don't print: {excerpt(', '.join(sorted(below)), 120)}"
        problems.append(note("left-off", Where(shown(top)), message, "build each of them by its own name"))
