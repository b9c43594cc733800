"""JSON Schemas for editors, from the definitions that validate."""

import json
from collections.abc import Mapping

from pnpkit.layout.elements import KINDS
from pnpkit.mechanics import MECHANICS
from pnpkit.model.definitions import game_spec, locale_spec
from pnpkit.model.mechanic import every_class
from pnpkit.model.schema import Included, Json
from pnpkit.templating.keys import COMMON, CONTROLS
from pnpkit.templating.properties import Property
from pnpkit.templating.templates import TEMPLATE

_ELEMENT = {"$ref": "#/definitions/element"}
_CARDS = {
    "type": "array",
    "items": {
        "type": ["object", "string", "number"],
        "properties": {
            "id": {"description": "The card's key, on which its translations hang. Default: made from its name."},
            "count": {"description": "How many copies print. Default: 1.", "type": ["integer", "null"], "minimum": 0},
            "tags": {"description": "Words for --without and `pnpkit odds`.", "type": ["array", "string", "null"]},
        },
    },
}


def schema_files() -> dict[str, bytes]:
    mechanics = every_class(MECHANICS)
    schemas = {"game": game_spec(mechanics).json()}
    for name, mechanic in mechanics.items():
        if isinstance(section := mechanic.key.spec, Included):  # it may be a file of its own
            schemas[name] = section.spec.json()
    schemas |= {"locale": locale_spec(mechanics).json(), "cards": _CARDS, "template": _template()}
    header = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        f"{name}.schema.json": json.dumps(header | {"title": f"pnpkit {name}"} | schema, indent=1).encode() + b"\n"
        for name, schema in schemas.items()
    }


def _template() -> Json:
    every = _properties({**COMMON, **{key: item for kind in KINDS.values() for key, item in kind.more.items()}})
    own: Json = {key: {"description": doc} for key, doc in CONTROLS}
    for name, kind in KINDS.items():
        value = _property(kind.main) if kind.main else {}
        own[name] = ({"items": _ELEMENT} if kind.has_children else value) | {"description": kind.doc}
    schema = TEMPLATE.json()
    schema["properties"]["elements"]["items"] = _ELEMENT
    schema["properties"]["styles"]["additionalProperties"] = {"properties": every, "additionalProperties": False}
    element = {"properties": own | every, "additionalProperties": False, "items": _ELEMENT}
    return schema | {"definitions": {"element": element}}


def _properties(table: Mapping[str, Property]) -> Json:
    return {key: _property(item) for key, item in table.items()}


def _property(item: Property) -> Json:
    if not item.options:
        return {"description": item.doc}
    options = [*item.options, "centre"] if "center" in item.options else list(item.options)
    return {"description": item.doc, "anyOf": [{"enum": options}, {"type": "string", "pattern": r"\{[{%]"}]}
