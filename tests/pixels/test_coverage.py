"""These tests hold the others here to their job."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from pixels.drawn import box, difference, line, painted

HERE = Path(__file__).parent
SCHEMA = json.loads((HERE.parents[1] / "schemas/template.schema.json").read_text(encoding="utf-8"))
# It changes what is reported and not what prints, and test_place.py has a test of that.
UNSEEN = {"safe"}


def settings_in(value):
    """Each key in a template, and each key with its value where that is a word."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (key, f"{key}: {inner}") if isinstance(inner, str) else (key, *settings_in(inner))
    elif isinstance(value, list):
        for inner in value:
            yield from settings_in(inner)


def test_each_key_and_choice_of_a_template_is_in_a_case():
    wanted = set()
    for key, rules in (SCHEMA["properties"] | SCHEMA["definitions"]["element"]["properties"]).items():
        choices = [choice for form in rules.get("anyOf", [rules]) for choice in form.get("enum", ())]
        wanted |= {key, *(f"{key}: {choice}" for choice in choices)}
    modules = [import_module(f"pixels.{path.stem}") for path in HERE.glob("test_*.py")]
    templates = [template for module in modules for template, _ in getattr(module, "CASES", {}).values()]
    missing = wanted - UNSEEN - set(settings_in(templates))
    assert not missing, f"add {sorted(missing)} to the CASES of a module in tests/pixels, as gallery.py explains"


@pytest.mark.parametrize(
    ("other", "differs"),
    [
        (box(5.08, 5, 10, 10, "#808080"), False),
        (box(5.25, 5, 10, 10, "#808080"), True),
        (box(5, 5, 10, 10, "#80808c"), True),
        (box(5, 5, 10, 10, "#808080") + line("M20 5h1", "#777777", 0.15), True),
        ("", True),
    ],
    ids=["under a pixel", "a quarter mm", "a shade", "a hair", "nothing"],
)
def test_the_comparison_sees_small_faults(other, differs):
    pictures = painted(box(5, 5, 10, 10, "#808080"), 40, 30), painted(other, 40, 30)
    assert [bool(difference(*order)) for order in (pictures, pictures[::-1])] == [differs, differs]
