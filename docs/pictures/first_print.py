"""Draw the picture of the ready-made layouts, from lone files with model-written cards. `make docs` runs it."""

import shutil
import tempfile
from pathlib import Path

from draw import HERE, pages, strip

TABLES = {
    "trading": 'Name,Type,Cost,Art,Text,Pinch,Shell\nCrab,Hunter,2,crab,"When you catch it, **steal** a card.",3,4\n',
    "picture": "Name,Rank,Art,Colour\nOctopus,8,octopus,#6a4088\n",
    "phrase": 'Word,Forbidden,Colour\nLighthouse,"tower, beam, ship, coast",#1f7580\n',
    "quiz": "Category,Question,A,B,C,Answer\nNature,How many arms has a common starfish?,Four,Five,Eight,B\n",
    "counter": "Side,Type,Fight,Move,ID\nred,CAV,2,8,7/1\n",
}


def main():
    groups = {}
    with tempfile.TemporaryDirectory() as name:
        shutil.copytree(HERE.parent / "example/rock-pool/art", Path(name) / "art")
        for layout, table in TABLES.items():
            (file := Path(name) / f"{layout}.csv").write_text(table, encoding="utf-8")
            size = "25x25" if layout == "counter" else "63.5x88.9"
            sides = [1, 2] if layout == "quiz" else [1]
            groups[layout] = pages(file, "cards.pdf", sides, 3, size=size, paper=size, margin=0, marks="none")
    strip("first-print.png", groups)


if __name__ == "__main__":
    main()
