# The striped border of an airmail envelope. Other templates draw it with `use: airmail`.
elements:
  - role: decoration
    inset: 3
    group:
      - {shape: rectangle, stroke: accent, stroke_width: 2, dash: [6, 4]}
      - {shape: rectangle, stroke: airmail, stroke_width: 2, dash: [6, 14]}
