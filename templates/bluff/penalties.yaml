# The tiles that each wrong call in a row costs.
styles:
  default: {align: center, valign: middle, min_size: 5, lines: 1}

elements:
  - gap: 0.6
    stack:
      - {text: Wrong calls in a row, size: 6.5, weight: semibold}
      - rule: ink
        cell_padding: [0.5, 0.2]
        table:
          - {fill: ink, colour: white, size: 7, weight: bold, row: [{for: cost in values.call_penalties, text: "{{ loop.index }}"}]}
          - {fill: white, size: 10, font: heading, row: [{for: cost in values.call_penalties, text: "{{ cost }}"}]}
      - {text: Tiles to go back, size: 6.5, weight: semibold}
