# Each deck's back: its colour, emblem and name. It has no border, so a back that drifts still looks right.
extends: braggart/styles
zoom: "{{ deck.height / 41 }}"

elements:
  - {shape: rectangle, fill: "{{ deck.colour }}", pattern: lattice, pattern_colour: "{{ deck.colour | mix('black', 0.28) }}", pattern_size: 5, role: decoration}
  - inset: [4.5, 6]
    gap: 1.4
    justify: center
    items: center
    align: center
    stack:
      - width: 20
        height: 20
        group:
          - {shape: circle, fill: paper, stroke: gold, stroke_width: 0.9}
          - {icon: "{{ deck.icon }}", inset: 19%, colour: "{{ deck.colour }}"}
      - {text: "{{ deck.name }}", size: 13, min_size: 7, weight: 800, lines: 1, leading: 1.05, colour: paper}
      - {icon: flourish, height: 3, colour: gold, role: decoration}
