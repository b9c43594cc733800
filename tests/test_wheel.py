import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from prints import Kit


def test_the_wheel_alone_builds_the_shipped_games_in_an_empty_folder(shipped_kit, tmp_path):
    [wheel] = WheelBuilder(str(Path(__file__).parents[1])).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    (empty := tmp_path / "empty").mkdir()
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PNPKIT_SETTINGS": str(tmp_path / "none")}

    def run(*words):
        return subprocess.run([sys.executable, "-m", "pnpkit", *words], cwd=empty, env=environment, capture_output=True)

    assert run("build").returncode == 0
    for name in ("bluff", "braggart"):
        assert Kit(empty / "output" / name / "en-a4").manifest["kit"] == shipped_kit(name).manifest["kit"]
    assert sorted(path.name for path in (empty / "output").iterdir()) == ["bluff", "braggart"]
    assert run("new", "pack", "--from", "playing-cards").returncode == 0
    assert run("check", "pack", "--strict", "--lang", "de").returncode == 0
    assert b"is part of pnpkit" in run("translate", "bluff", "fr").stderr
