# The foot of each sheet of a tiled board: its name, its place among the others, and how to join them.
safe: 0

elements:
  - gap: 4
    row:
      - {text: "{{ sheet.name }}", size: 20, weight: bold, font: Fira Sans, lines: 1}
      - mirror: false
        width: "{{ [7 * columns, 40] | min }}"
        height: 12
        columns: "{{ columns }}"
        grid:
          - for: other in sheets
            text: "{{ other.name if rows < 4 and columns < 7 else '' }}"
            fill: "{{ 'ink' if other.name == sheet.name else 'white' }}"
            colour: "{{ 'white' if other.name == sheet.name else 'ink' }}"
            stroke: ink
            stroke_width: 0.15
            font: Fira Sans
            size: 6
            align: center
            valign: middle
      - grow: 1
        size: 8
        min_size: 5
        text: >-
          **{{ game.title }}: the board.** Cut this sheet along its top and left marks. Lay it on the sheets above it
          and to its left, so that the track lines up, and glue. Trim the outer edges last.
