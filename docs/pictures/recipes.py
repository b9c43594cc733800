"""Read the cookbook's recipes, for draw.py to picture and for the tests to run."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from pnpkit.installed import STARTERS
from pnpkit.model.load import ReadOptions
from pnpkit.tools.new.games import new_game

DOCS = Path(__file__).parents[1]
SECTION = re.compile(r"^## ", re.MULTILINE)


class Recipe(NamedTuple):
    picture: Path
    template: str

    @property
    def checksum(self):
        """Its picture carries this, so that a test can tell when the recipe has changed since."""
        return hashlib.sha256(self.template.encode()).hexdigest()

    def write_game(self, folder):
        """Do what the cookbook tells its reader to."""
        new_game(folder, STARTERS / "trading-cards/game.yaml", ReadOptions())
        (folder / "templates/card.yaml").write_text(self.template, encoding="utf-8")


def recipes():
    """Each section that has a template. It must have a picture too."""
    for section in SECTION.split((DOCS / "cookbook.md").read_text(encoding="utf-8")):
        if template := re.search(r"```yaml\n(.*?)```", section, re.DOTALL):
            yield Recipe(DOCS / re.search(r"!\[.*?\]\((.*?)\)", section)[1], template[1])
