# The foot of each sheet of one of `boards`, or of a large piece: its name, its place, and how to join the sheets.
safe: 0

elements:
  - gap: 4
    row:
      - {text: "{{ sheet.name }}", size: 20, weight: bold, font: Fira Sans, lines: 1}
      - if: rows * columns > 1
        let: {side: "{{ [40 / columns, 12 / rows, 6] | min }}"}
        mirror: false
        width: "{{ side * columns }}"
        height: "{{ side * rows }}"
        group:
          - {for: "n in range(1, columns)", shape: line, x: "{{ side * n }}", width: 0, stroke: ink, stroke_width: 0.15}
          - {for: "n in range(1, rows)", shape: line, y: "{{ side * n }}", height: 0, stroke: ink, stroke_width: 0.15}
          - {shape: rectangle, stroke: ink, stroke_width: 0.15}
          - shape: rectangle
            fill: ink
            x: "{{ side * sheet.column }}"
            y: "{{ side * sheet.row }}"
            width: "{{ side }}"
            height: "{{ side }}"
      - grow: 1
        size: 8
        min_size: 5
        stack:
          - {text: "{{ caption }}", weight: bold}
          - {if: rows * columns == 1, text: Cut it out along the marks.}
          - if: rows * columns > 1
            text: >-
              Cut this sheet along its top and left marks. Lay it on the sheets above it and to its left, so that the
              pictures line up, and glue. Trim the outer edges last.
          - {if: is_back, text: "This is its back: glue it behind the front."}
