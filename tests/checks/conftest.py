import shutil

import pytest

from games import edit, shipped, write
from pnpkit.checks import check_game
from pnpkit.language.edition import edition
from pnpkit.mechanics.loading import load_game


class Copy:
    """A game's folder, to spoil and then check."""

    def __init__(self, folder):
        self.folder = folder

    def edit(self, name, old, new):
        """Gives the file and line of the edit."""
        return str(self.folder / name), edit(self.folder / name, old, new)

    def line(self, name, text):
        return self.edit(name, text, text)

    def write(self, files):
        write(self.folder, files)
        return self

    def problems(self, code=None, *, lang=None):
        game = edition(load_game(self.folder / "game.yaml"), lang, new=True).game
        return [problem for problem in check_game(game) if code in (None, problem.code)]

    def only(self, code, at, *, severity="error", lang=None):
        """The one problem of this code, which must be at this file and line and have a remedy."""
        [problem] = self.problems(code, lang=lang)
        assert (problem.severity, problem.where[:2]) == (severity, at)
        assert problem.hint
        return problem


@pytest.fixture
def bluff(tmp_path):
    return Copy(shipped("bluff", tmp_path))


@pytest.fixture
def braggart(tmp_path):
    shutil.rmtree(shipped("braggart", tmp_path) / "locales")
    return Copy(tmp_path / "braggart")


@pytest.fixture
def small(tmp_path):
    return lambda text: Copy(tmp_path).write({"game.yaml": text})
