# The frame of the rule card and the tile card.
extends: bluff/styles

elements:
  - {text: "{{ name }}", style: display, x: 3, right: 3, y: 3, height: 9.5, size: 16, min_size: 8, lines: 1, fill: ink, colour: white, radius: 2.5, padding: [0, 2], align: center, valign: middle}
