import json
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings

import pnpkit
from games import write
from pnpkit.cli import main
from prints import Kit

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run pnpkit in the test's own folder, with no saved settings. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNPKIT_SETTINGS", str(tmp_path / ".settings.json"))
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def build(run):
    """Build, and open the one kit. It must have no problems but those whose codes are `expected`."""

    def built(*words, expected=()):
        result = run("build", *words, "--format", "json")
        assert result.exit_code == 0, result.output
        report = json.loads(result.stdout)
        assert {problem["code"] for problem in report["problems"]} == set(expected), report["problems"]
        [kit] = report["kits"]
        return Kit(Path(kit["folder"]).resolve())

    return built


@pytest.fixture
def problems(run):
    """What `check` finds, as JSON. The exit code must say whether there is an error."""

    def found(*words):
        result = run("check", *words, "--format", "json")
        listed = json.loads(result.stdout)["problems"]
        assert result.exit_code == any(problem["severity"] == "error" for problem in listed), result.output
        return listed

    return found


@pytest.fixture
def game(tmp_path):
    """Write the game `g`: one deck, `d`, of 60 × 80 mm cards drawn by this template."""

    def written(template, cards="name\nLamp\n", deck="", top="", files=None):
        text = f"decks:\n  d: {{cards: cards.csv, template: card, size: 60x80, {deck}}}\n{dedent(top)}"
        write(tmp_path / "g", {"game.yaml": text, "templates/card.yaml": template, "cards.csv": cards, **(files or {})})
        return "g"

    return written


@pytest.fixture(scope="session")
def shipped_kit(tmp_path_factory):
    """A shipped game's kit, built once."""
    kits = {}

    def kit(name, **options):
        key = name, *sorted(options.items())
        if key not in kits:
            kits[key] = Kit(pnpkit.build(name, output=tmp_path_factory.mktemp(name), strict=True, **options)[0].folder)
        return kits[key]

    return kit
