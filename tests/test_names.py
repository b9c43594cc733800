import re
from collections import Counter
from pathlib import Path

import pnpkit


def test_each_class_has_a_name_of_its_own():
    """But the public API has its own small views of a game and a card."""
    files = [path for path in Path(pnpkit.__file__).parent.rglob("*.py") if path.name != "api.py"]
    names = Counter(
        name for path in files for name in re.findall(r"^class (\w+)", path.read_text("utf-8"), re.MULTILINE)
    )
    assert [name for name, count in names.items() if count > 1] == []
