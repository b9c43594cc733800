"""Find, extend and compile templates, each once."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from pnpkit import installed, limits
from pnpkit.guess.roles import LAYOUTS
from pnpkit.model.definitions import GAME
from pnpkit.model.game import Game
from pnpkit.model.load import check_format
from pnpkit.model.schema import KeySpec, MapOf, ReadContext, RecordSpec, Spec, TextSpec, Unchecked, validated
from pnpkit.problems import GameError, Problem, Where, has_errors, refusal, suggest
from pnpkit.sources.files import Folder, is_image, shown
from pnpkit.sources.structured.yamlfile import read_yaml
from pnpkit.sources.values import Fields, Items, Scalar
from pnpkit.templating.compiler import Compiler
from pnpkit.templating.expressions.engine import Engine, Expression
from pnpkit.templating.extending import TemplateSource, extended
from pnpkit.templating.keys import PAGE, PageKeys
from pnpkit.templating.nodes import Grammar, Node, Section
from pnpkit.templating.phrases import Phrases

TEMPLATE = RecordSpec(
    {
        "format": GAME.keys["format"],
        "extends": KeySpec(TextSpec(), "A template whose styles and elements this one starts from."),
        "styles": KeySpec(MapOf(MapOf(Spec())), "Named sets of properties. All text starts from the style `default`."),
        "let": KeySpec(MapOf(Spec()), "Names for values."),
        "for": KeySpec(TextSpec(), "For score sheets: one page for each turn of this loop."),
        "background": KeySpec(Spec(), "A colour, or a list of colours for a gradient. It runs into the bleed."),
        "safe": KeySpec(TextSpec(), PAGE["safe"].doc),
        "zoom": KeySpec(TextSpec(), PAGE["zoom"].doc),
        "elements": KeySpec(Unchecked(("array",)), "What to draw, from the bottom layer up."),
    }
)


class Template(NamedTuple):
    """`root` is a group that holds the elements. `names` holds all that it uses, or is None if that is unknown."""

    root: Node
    page: Section[PageKeys]
    names: frozenset[str] | None

    def uses(self, name: str) -> bool:
        return self.names is None or name in self.names


class Templates:
    """`problems` gathers the warnings about the templates that are read."""

    def __init__(
        self,
        game: Game,
        folder: Folder,
        kinds: Mapping[str, Grammar],
        engine: Engine,
        phrases: Phrases,
        problems: list[Problem],
    ) -> None:
        self._folder = folder
        self._kinds = kinds
        self._problems = problems
        self._compiler = partial(Compiler, game, kinds, engine, phrases)
        self._compiled: dict[str, Template | GameError] = {}
        self._choices: dict[Scalar, Expression[Any]] = {}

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
            self._choices[name] = self._compiler({}).value(name)
        return Scalar(str(self._choices[name](names)).strip(), name.where)

    def find(self, name: Scalar, suffix: str = ".yaml", *, but: tuple[Path, ...] = ()) -> Path:
        """The game's own template of this name, else a built-in one."""
        file = name if name.lower().endswith((suffix, ".yml")) else name + suffix
        # A name with its ending may also be a path from the game's folder.
        folders = ("templates/", "") if file is name else ("templates/",)
        own = (self._folder.look(f"{folder}{file}", where=name.where) for folder in folders)
        built_in = _built_in(installed.TEMPLATES, suffix)
        for path in (*own, built_in.get(file.removesuffix(suffix))):
            if path and path not in but:
                return path
        root = self._folder.root / "templates"
        known = [
            path.relative_to(root).with_suffix("").as_posix() for path in self._folder.listing("templates", suffix)
        ]
        if but and name in (*known, *built_in):
            raise refusal("template", name.where, f"'{name}' extends itself", "break the circle of 'extends'")
        hint = f"add templates/{file}, or {suggest(name, [*known, *LAYOUTS, 'basic', 'plain', 'token'])}"
        raise refusal("missing-file", name.where, f"there is no template '{name}'", hint)

    def _compile(self, name: Scalar) -> Template:
        reading = ReadContext(self._folder, [])
        try:
            source = _covered_with(name) if is_image(name) else self._read(name, (), reading)
        except GameError as failure:
            raise GameError([*reading.problems, *failure.problems]) from None
        compiler = self._compiler(source.styles)
        root = compiler.node(source.as_group(), {})
        page_names: set[str] = set()
        page = compiler.section(PageKeys, source.keys, page_names)
        problems = [*reading.problems, *compiler.problems]
        if root is None or has_errors(problems):
            raise GameError(problems)
        self._problems += problems
        return Template(root, page, None if root.uses is None else frozenset((*root.uses, *page_names)))

    def _read(self, name: Scalar, within: tuple[Path, ...], reading: ReadContext) -> TemplateSource:
        if len(within) > limits.TEMPLATE_DEPTH:
            message = f"templates extend one another deeper than the limit of {limits.TEMPLATE_DEPTH}"
            raise refusal("limit", name.where, message, "merge some of them")
        path = self.find(name, but=within)
        value = read_yaml(self._folder, path, reading.problems)
        check_format(value)
        if isinstance(value, Items):
            value = Fields([("elements", value)], value.where)
        keys = validated(TEMPLATE, value, path.name, reading) or {}
        elements = keys.get("elements", Items())
        if not isinstance(elements, Items):
            elements = Items([elements])
        source = TemplateSource(elements, keys.get("styles", {}), keys, Where(shown(path), 1, 1))
        if "extends" not in keys:
            return source
        return extended(self._read(keys["extends"], (*within, path), reading), source, self._kinds, reading.problems)


def _covered_with(image: Scalar) -> TemplateSource:
    bleed = Scalar("{{ deck.image_bleed if deck is defined else 0 }}", image.where)
    element = Fields([("image", image), ("fit", Scalar("cover")), ("image_bleed", bleed)], image.where)
    return TemplateSource(Items([element]), {}, {}, image.where)


@cache
def _built_in(folder: Path, suffix: str) -> Mapping[str, Path]:
    paths = folder.glob(f"*/*{suffix}")
    return {path.stem if path.parent == installed.SHARED else f"{path.parent.name}/{path.stem}": path for path in paths}
