"""Find, extend and compile templates, each once."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pnpkit import installed, limits
from pnpkit.language.translator import LAYOUT, OWN
from pnpkit.layout import properties
from pnpkit.layout.art.library import is_image
from pnpkit.layout.compiler import Compiler
from pnpkit.layout.elements import KINDS
from pnpkit.layout.nodes import Node
from pnpkit.layout.phrases import Phrases
from pnpkit.model.definitions import GAME
from pnpkit.model.game import Game
from pnpkit.model.load import check_format
from pnpkit.model.schema import KeySpec, MapOf, ReadContext, RecordSpec, Spec, TextSpec, Unchecked, validated
from pnpkit.problems import GameError, Problem, Where, error, has_errors, refusal, suggest
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.values import Fields, Items, Scalar, Value
from pnpkit.templating.expressions.engine import Engine, Expression

TEMPLATE = RecordSpec(
    {
        "format": GAME.keys["format"],
        "extends": KeySpec(TextSpec(), "A template whose styles and elements this one starts from."),
        "styles": KeySpec(MapOf(MapOf(Spec())), "Named sets of properties. All text starts from the style `default`."),
        "let": KeySpec(MapOf(Spec()), "Names for values."),
        "for": KeySpec(TextSpec(), "For score sheets: one page for each turn of this loop."),
        "background": KeySpec(Spec(), "A colour, or a list of colours for a gradient. It runs into the bleed."),
        "safe": KeySpec(TextSpec(), properties.SAFE.doc),
        "zoom": KeySpec(TextSpec(), properties.ZOOM.doc),
        "elements": KeySpec(Unchecked(("array",)), "What to draw, from the bottom layer up."),
    }
)


class Template(NamedTuple):
    """`root` is a group that holds the elements. Its values include the template's `safe` and `zoom`."""

    root: Node
    uses_parts: bool


def context_of(where: Where) -> str:
    """pnpkit's own text is translated once for all games."""
    return OWN if Path(where.file).resolve().is_relative_to(installed.SHARED) else LAYOUT


class Templates:
    def __init__(self, game: Game, folder: Folder, engine: Engine, phrases: Phrases, problems: list[Problem]) -> None:
        self._game, self._folder, self._engine, self._phrases = game, folder, engine, phrases
        self._compiled: dict[str, Template | GameError] = {}
        self._chooser = self._compiler({})
        self._choices: dict[Scalar, Expression] = {}
        self.reading = ReadContext(folder, problems)

    def get(self, name: Scalar) -> Template:
        """A template by name, or one that covers the card with the image of that name. Raises GameError."""
        if name not in self._compiled:
            try:
                self._compiled[name] = self._compile(name)
            except GameError as failure:
                self._compiled[name] = failure
        found = self._compiled[name]
        if isinstance(found, GameError):
            raise GameError(found.problems)
        return found

    def chosen(self, name: Scalar, names: Any) -> Scalar:
        """A deck's `template` or `back` for one card."""
        if "{" not in name:
            return name
        if name not in self._choices:
            self._choices[name] = self._chooser.value(name)
        return Scalar(str(self._choices[name](names)).strip(), name.where)

    def find(self, name: Scalar, suffix: str = ".yaml", *, but: tuple[Path, ...] = ()) -> Path:
        """The game's own template of this name, else a built-in one."""
        file = name if name.lower().endswith((suffix, ".yml")) else name + suffix
        own = (
            self._folder.look(f"{folder}{file}", where=name.where) for folder in ("templates/", *[""] * (file is name))
        )
        built_in = dict(_built_in(suffix))
        for path in (*own, built_in.get(file.removesuffix(suffix))):
            if path and path not in but:
                return path
        root = self._folder.root / "templates"
        known = [
            path.relative_to(root).with_suffix("").as_posix() for path in self._folder.listing("templates", suffix)
        ]
        if but and name in (*known, *built_in):
            raise refusal("template", name.where, f"'{name}' extends itself", "break the circle of 'extends'")
        hint = f"add templates/{file}, or {suggest(name, [*known, 'basic', 'plain', 'token'])}"
        raise refusal("missing-file", name.where, f"there is no template '{name}'", hint)

    def _compiler(self, styles: Any) -> Compiler:
        return Compiler(self._game, self._engine, self._phrases, styles, context_of)

    def _compile(self, name: Scalar) -> Template:
        before = len(self.reading.problems)
        data, files = (_image_data(name), ()) if is_image(name) else self._read(name, ())
        where = Where(shown(files[0]), 1, 1) if files else name.where
        compiler = self._compiler(data["styles"])
        written = Fields(
            [("group", data["elements"]), *((key, data[key]) for key in ("let", "for") if data.get(key))], where
        )
        written |= {"fill": data["background"]} if "background" in data else {}
        written |= {"style": Scalar("default")} if "default" in data["styles"] else {}
        root = compiler.node(written, {})
        if root is not None:
            for key, known in (("safe", properties.SAFE), ("zoom", properties.ZOOM)):
                if key in data:
                    compiler.property(root, key, known, data[key])
        problems = [*self.reading.problems[before:], *compiler.problems]
        if root is None or has_errors(problems):
            raise GameError(problems)
        return Template(root, root.uses is None or "parts" in root.uses)

    def _read(self, name: Scalar, within: tuple[Path, ...]) -> tuple[Any, tuple[Path, ...]]:
        if len(within) > limits.TEMPLATE_DEPTH:
            message = f"templates extend one another deeper than the limit of {limits.TEMPLATE_DEPTH}"
            raise refusal("limit", name.where, message, "merge some of them")
        path = self.find(name, but=within)
        value = read_yaml(self._folder, path, self.reading.problems)
        check_format(value)
        data = (
            validated(
                TEMPLATE,
                Fields([("elements", value)], value.where) if isinstance(value, Items) else value,
                path.name,
                self.reading,
            )
            or {}
        )
        elements = data.get("elements", Items())
        own = {
            **data,
            "styles": data.get("styles", {}),
            "elements": elements if isinstance(elements, Items) else Items([elements]),
        }
        if "extends" not in own:
            return own, (path,)
        base, files = self._read(own["extends"], (*within, path))
        return self._extended(base, own), (path, *files)

    def _extended(self, base: Any, own: Any) -> Any:
        styles = {
            name: Fields({**base["styles"].get(name, {}), **style}.items()) for name, style in own["styles"].items()
        }
        changes = {
            item["id"]: item
            for item in own["elements"]
            if isinstance(item, Fields) and isinstance(item.get("id"), Scalar)
        }
        unused: dict[Any, Fields] = dict(changes)
        kept = _changed(base["elements"], changes, unused)
        assert isinstance(kept, Items)
        added = [
            item for item in own["elements"] if not any(item is changes[key] for key in changes if key not in unused)
        ]
        for key, item in unused.items():
            if not any(name in KINDS for name in item):
                message = f"the template that this extends has no element with the id '{key}'"
                self.reading.problems.append(error("unknown-name", key.where, message, suggest(key, _ids(kept))))
                added.remove(item)
        let = Fields({**base.get("let", {}), **own.get("let", {})}.items())
        return {**base, **own, "let": let, "styles": {**base["styles"], **styles}, "elements": Items([*kept, *added])}


def _changed(value: Value, changes: dict[Any, Fields], unused: dict[Any, Fields]) -> Value:
    """The elements, with the changes laid over those of the same id."""
    if isinstance(value, Items):
        return Items((_changed(item, changes, unused) for item in value), value.where)
    if isinstance(value, Scalar):
        return value
    result = Fields(
        ((key, _changed(item, changes, unused) if key in KINDS else item) for key, item in value.items()), value.where
    )
    name = value.get("id")
    if not isinstance(name, Scalar) or name not in changes:
        return result
    change = changes[name]
    unused.pop(name, None)
    new_kind = any(key in KINDS and key not in result for key in change)
    kept = ((key, item) for key, item in result.items() if not new_kind or key in properties.PLACE)
    return Fields([*kept, *change.items()], change.where)


def _ids(value: Value) -> Iterator[str]:
    if isinstance(value, Fields) and isinstance(name := value.get("id"), Scalar):
        yield name
    if not isinstance(value, Scalar):
        for item in value.values() if isinstance(value, Fields) else value:
            yield from _ids(item)


def _image_data(name: Scalar) -> Any:
    return {"styles": {}, "elements": Items([Fields([("image", name), ("fit", Scalar("cover"))], name.where)])}


def _built_in(suffix: str) -> Iterator[tuple[str, Path]]:
    for path in installed.TEMPLATES.glob(f"*/*{suffix}"):
        yield (path.stem if path.parent == installed.SHARED else f"{path.parent.name}/{path.stem}"), path
