import csv
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image


class Exported(NamedTuple):
    folder: Path
    problems: list

    def table(self, name):
        return list(csv.DictReader((self.folder / name).read_text(encoding="utf-8-sig").splitlines()))

    def said(self, code):
        cases = [case for problem in self.problems for case in problem.get("cases", [problem])]
        return [case["message"] for case in cases if case["code"] == code]

    def image(self, pattern):
        [path] = self.folder.glob(pattern)
        with Image.open(path) as image:
            return image.convert("RGB")

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


@pytest.fixture
def export(run, tmp_path):
    def exported(*words):
        result = run("export", *words, "--format", "json")
        assert result.exit_code == 0, result.output
        report = json.loads(result.stdout)
        return Exported(tmp_path / report["exports"][0]["folder"], report["problems"])

    return exported


@pytest.fixture
def inks(tmp_path):
    """A page's four process plates as Ghostscript separates them, at 10 pixels to the mm."""
    if not shutil.which("gs"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("these tests need Ghostscript's gs on PATH")

    def separated(pdf, page=1, plate=None):
        options = ["-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=tiffsep", "-r254", f"-dFirstPage={page}"]
        command = ["gs", *options, f"-dLastPage={page}", f"-sOutputFile={tmp_path}/plate.tif", pdf]
        result = subprocess.run(command, capture_output=True, check=True)
        assert b"rror" not in result.stdout + result.stderr
        plates = []
        for name in [plate] if plate else ["Cyan", "Magenta", "Yellow", "Black"]:
            with Image.open(tmp_path / f"plate({name}).tif") as image:
                plates.append(image.point(lambda value: 255 - value))
        return plates[0] if plate else Image.merge("CMYK", plates)

    return separated
