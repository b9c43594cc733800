# yaml-language-server: $schema=../.schemas/template.schema.json
# The same either way up, so that a turned card can't be told from behind.
elements:
  - {shape: rectangle, inset: 4, radius: 2, fill: accent}
  - {shape: rectangle, x: center, y: center, width: 50.4, height: 75.6, fill: accent, pattern: lattice, pattern_size: 4.2, role: decoration}
  - {shape: rectangle, inset: 5.6, radius: 1, fill: none, stroke: gilt, stroke_width: 0.4}
  - {shape: circle, x: center, y: center, width: 45, height: 45, fill: accent, role: decoration}
  - {image: rosette.svg, x: center, y: center, width: 44, height: 44, colour: gilt}
  - for: turn in [0, 90, 180, 270]
    rotate: "{{ turn }}"
    x: center
    y: center
    width: 24
    height: 24
    group:
      - {icon: "{{ 'hearts' if turn % 180 else 'spades' }}", x: center, width: 9, height: 9, colour: cream}
