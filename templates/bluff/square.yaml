# One tile of the track, given as `tile`. `unit` is 1 at the size of the board.
extends: bluff/styles
let: {disc: "{{ (15 if low_ink else 19) * unit }}"}

elements:
  - shape: rectangle
    radius: "{{ 3.5 * unit }}"
    fill: "{{ tile.colour.colour }}"
    pattern: "{{ tile.colour.pattern }}"
    pattern_size: "{{ 7 * unit }}"
    stroke: white
    stroke_width: "{{ 0.7 * unit }}"
  - {if: tile.symbol, x: center, y: center, width: "{{ disc }}", height: "{{ disc }}", use: bluff/badge, role: essential, let: {symbol: "{{ tile.symbol }}", heading: "{{ tile.heading }}"}}
  - if: tile.is_finish
    x: center
    y: center
    width: "{{ disc + 3 * unit }}"
    height: "{{ disc + 3 * unit }}"
    group:
      - {shape: circle, fill: white, style: outlined}
      - {icon: finish, inset: 21%}
  - inset: "{{ 1.2 * unit }}"
    items: start
    justify: between
    size: "{{ [12 * unit, 6] | max }}"
    min_size: 4
    style: display
    lines: 1
    stack:
      - {text: "{{ tile.number }}", fill: white, radius: "{{ 2 * unit }}", padding: "{{ [0.5 * unit, 1.2 * unit] }}"}
  # In grey, a symbol leaves too little of the pattern to go by.
  - if: low_ink and tile.symbol and unit > 0.7
    inset: "{{ [1.2, 8 * unit, 1.2, 1.2] }}"
    items: start
    justify: end
    stack:
      - {text: "{{ tile.colour.name }}", size: "{{ 9.5 * unit }}", min_size: 4, weight: bold, lines: 1, fill: white, radius: 2, padding: [0.3, 1]}
  - if: tile.target and unit > 0.7
    right: 1.2
    bottom: 1.2
    text: "{{ tile.target }}"
    size: "{{ 9.5 * unit }}"
    weight: bold
    lines: 1
    colour: white
    fill: ink
    radius: 2
    padding: [0.3, 1]
