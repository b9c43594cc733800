import pytest
from click.testing import CliRunner
from hypothesis import settings

from pnpkit.cli import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run pnpkit in the test's own folder, with no saved settings. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNPKIT_SETTINGS", str(tmp_path / ".settings.yaml"))
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
