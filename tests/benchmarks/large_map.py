"""A map of 80 × 60 hexes, with icons, patterns, coordinates, labels, roads and rivers."""

import random

COLUMNS, ROWS = 80, 60
GAME = """
boards:
  front:
    hexes: front.csv
    cell: 16
    connected: false
    roads: [{roads}]
    rivers: [{rivers}]
    kinds:
      .: Plain
      F: {{name: Forest, icon: evergreen_tree}}
      W: {{name: Water, blocked: true}}
      M: {{name: Mountain, icon: mountain, cost: 3}}
      S: {{name: Swamp, pattern: dots}}
      T: {{name: Town, icon: house}}
"""


def write_map(folder):
    chance = random.Random(1)
    cells = [chance.choices(".FWMS", (50, 25, 12, 10, 3), k=COLUMNS) for _ in range(ROWS)]
    for number in range(60):
        cells[chance.randrange(ROWS)][chance.randrange(COLUMNS)] = f".+T: Town {number}"
    roads = [f"01{row:02} {COLUMNS}{ROWS + 1 - row:02}" for row in range(5, ROWS, 10)]
    rivers = [" ".join(f"{column}{row:02} NE SE" for row in range(1, ROWS + 1)) for column in (20, 45, 70)]
    folder.mkdir(exist_ok=True)
    (folder / "front.csv").write_text("".join(",".join(row) + "\n" for row in cells), encoding="utf-8")
    (folder / "game.yaml").write_text(GAME.format(roads=", ".join(roads), rivers=", ".join(rivers)), encoding="utf-8")
    return folder
