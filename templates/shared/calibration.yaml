# `pnpkit calibrate`. The front has a cross at its centre, and the back a grid from which to read where the cross lies.
for: side in ["front", "back"]

styles:
  number: {size: 6.5, align: center, valign: middle, width: 8, height: 4, font: Fira Sans}

elements:
  - inset: [15, 15, 62%]
    gap: 2.5
    size: 11
    min_size: 6
    stack:
      - {text: "Where do the backs land?", size: 20, weight: bold}
      - if: side == "front"
        text: Print this file two-sided and at actual size, just as you would print cards. Then turn the sheet over.
      - if: side == "back"
        gap: 2
        stack:
          - Hold the sheet up to a light with this side facing you and this text upright.
          - The cross on the other side shows through the grid, whose squares are 1 mm. Read X where its upright line meets the top scale, and Y where its level line meets the side scale.
          - "Then run: **{{ command }}**"
          - Print this sheet again to check. The cross should then lie on the two bold lines.

  - x: center
    y: center
    width: 60
    height: 60
    mirror: false
    group:
      - {if: side == "front", path: M30 0 V60 M0 30 H60, stroke: black, stroke_width: 0.35}
      - if: side == "back"
        x: "{{ offset[0] }}"
        y: "{{ offset[1] }}"
        width: 60
        height: 60
        group:
          - for: n in range(-10, 11)
            let: {long: "{{ 14 if n % 5 == 0 else 10 }}", line: "{{ 0.3 if n == 0 else 0.15 if n % 5 == 0 else 0.07 }}"}
            group:
              - {shape: line, x: "{{ 30 + n }}", width: 0, y: "{{ 30 - long }}", bottom: 20, stroke_width: "{{ line }}"}
              - {shape: line, y: "{{ 30 + n }}", height: 0, x: "{{ 30 - long }}", right: 20, stroke_width: "{{ line }}"}
              - {if: n % 5 == 0, text: "{{ n + offset[0] }}", style: number, x: "{{ 26 + n }}", y: "{{ 12 if n % 10 == 0 else 8.5 }}"}
              - {if: n % 5 == 0, text: "{{ n + offset[1] }}", style: number, x: 8, y: "{{ 28 + n }}"}
          - {text: "{{ 'X' }}", style: number, x: 26, y: 3, size: 10, weight: bold}
          - {text: "{{ 'Y' }}", style: number, x: 1, y: 28, size: 10, weight: bold}
