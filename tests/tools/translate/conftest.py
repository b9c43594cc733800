import os
import shutil
import subprocess
from gettext import GNUTranslations
from io import BytesIO

import pytest


@pytest.fixture(scope="session")
def gettext():
    """Run one of gettext's programs, which must succeed without a word, and give what it writes."""
    if not shutil.which("msgfmt"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("these tests need gettext's msgfmt on PATH")

    def ran(*words):
        result = subprocess.run([str(word) for word in words], capture_output=True, check=False)
        assert (result.returncode, result.stderr.decode()) == (0, "")
        return result.stdout

    return ran


@pytest.fixture
def compiled(gettext):
    """What a program that uses gettext would get from a PO file, which must pass `msgfmt -c`."""
    return lambda path: GNUTranslations(BytesIO(gettext("msgfmt", "-c", "-o", "-", path)))
