"""Draw the picture in boards.md from that page's own examples. `make docs` runs it."""

import re
import tempfile
from pathlib import Path

from draw import HERE, pages, strip


def boards():
    page = (HERE.parent / "boards.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for name, text in re.findall(r"^```(?:csv|yaml) file=(\S+)\n(.*?)^```$", page, re.MULTILINE | re.DOTALL):
            (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        shown = {"hexes": ("isle", 2.2), "places and links": ("coast", 2.2), "track": ("race", 1.9)}
        posters = {
            label: pages(Path(folder, name), f"board-{name}-poster.pdf", [1], per_mm)
            for label, (name, per_mm) in shown.items()
        }
    strip("boards.png", posters)


if __name__ == "__main__":
    boards()
