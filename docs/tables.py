"""Fill the reference tables in the docs, and write schemas/, from the definitions that validate. See `make docs`."""

import re
import sys
from pathlib import Path

from pnpkit import units
from pnpkit.layout.elements import KINDS
from pnpkit.mechanics import MECHANICS
from pnpkit.model import definitions
from pnpkit.model.mechanic import every_class
from pnpkit.templating import keys as element_keys
from pnpkit.templating import templates
from pnpkit.templating.keys import CONTROLS
from pnpkit.tools.new.schemas import schema_files

ROOT = Path(__file__).parents[1]
MARKED = re.compile(r"<!-- table (\w+) -->\n(?:\|.*\n)*")


def rows(name):
    if name == "SIZES":
        return ("Name", "Size"), [(f"`{key}`", str(size)) for key, size in units.CARD_SIZES.items()]
    if name == "CONTROLS":
        return ("Key", "Meaning"), [(f"`{key}`", doc) for key, doc in CONTROLS]
    if name == "KINDS":
        found = [(f"`{key}`", described(kind.main, kind.doc), listed(kind.more)) for key, kind in KINDS.items()]
        return ("Element", "Draws", "Own keys"), found
    if name == "OWN" or name in ("PLACE", "LOOK", "TEXT"):
        own = {key: item for kind in KINDS.values() for key, item in kind.more.items()}
        table = own if name == "OWN" else getattr(element_keys, name)
        return ("Key", "Meaning"), [(f"`{key}`", described(item, item.doc)) for key, item in table.items()]
    return ("Key", "Meaning"), [
        (f"`{key}`", "Required. " * item.required + described(item.spec, item.doc))
        for key, item in record(name).keys.items()
    ]


def record(name):
    """The definition of this name: the game's, a template's, or one in the keys.py beside a mechanic."""
    mechanics = every_class(MECHANICS)
    whole_files = {"GAME": definitions.game_spec(mechanics), "LOCALE": definitions.locale_spec(mechanics)}
    if name in whole_files:
        return whole_files[name]
    keys = [sys.modules.get(mechanic.__module__.rpartition(".")[0] + ".keys") for mechanic in mechanics.values()]
    modules = [module for module in (definitions, templates, *keys) if hasattr(module, name)]
    if len(modules) != 1:
        raise LookupError(f"{len(modules)} modules define {name}")
    return getattr(modules[0], name)


def listed(names):
    return ", ".join(f"`{name}`" for name in names)


def described(item, doc):
    options = getattr(item, "options", ())
    return f"{doc} One of {listed(options)}." if options else doc


def table(match):
    header, body = rows(match[1])
    lines = [f"| {' | '.join(row)} |\n" for row in (header, *body)]
    return f"<!-- table {match[1]} -->\n{lines[0]}|{'---|' * len(header)}\n{''.join(lines[1:])}"


def files():
    """Each generated file, and what it should hold."""
    pages = {path: MARKED.sub(table, path.read_text(encoding="utf-8")).encode() for path in ROOT.glob("docs/*.md")}
    return pages | {ROOT / "schemas" / name: data for name, data in schema_files().items()}


if __name__ == "__main__":
    for path, data in files().items():
        path.write_bytes(data)
