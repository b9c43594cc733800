# The arrowhead between two tiles.
elements:
  - {path: M0 0 L6 4.5 L0 9 Z, view: [6, 9], fill: white, stroke: ink, stroke_width: 0.6}
