# A place for one letter.
elements:
  - {shape: rectangle, radius: 2, fill: white, stroke: airmail, stroke_width: 0.4, dash: [1.5, 1]}
  - {image: envelope.svg, inset: 28%, opacity: 0.35, role: decoration}
