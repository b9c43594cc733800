# For the rulebook: each colour's cards, chance and distance.
styles:
  default: {size: 9, min_size: 6, valign: middle, align: right}

elements:
  - columns: [13, 1fr, 15, 17, 19]
    cell_padding: [0.7, 1.2]
    table:
      - {weight: bold, colour: accent, fill: "#fceeee", row: ["", {text: Colour, align: start}, Cards, Chance, Distance]}
      - for: hue in board.colours
        row:
          - {height: 6.6, group: [{shape: rectangle, height: 5.2, radius: 1.2, fill: "{{ hue.colour }}", pattern: "{{ hue.pattern }}", pattern_size: 3.4, stroke: ink, stroke_width: 0.2}]}
          - {text: "{{ hue.name }}", align: start, weight: semibold}
          - "{{ hue.count }}"
          - "{{ hue.chance | percent }}"
          - "{{ hue.distance }}"
