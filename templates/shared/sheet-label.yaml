# Printed in the margin of a sheet of cards, where there is room. The ruler shows whether the printer has scaled it.
styles:
  default: {size: 6.5, colour: "#555555", lines: 1, valign: middle}

elements:
  - {text: "{{ title }}", width: 62}
  - {text: "{{ sheet }}/{{ sheets }}", x: 62, width: 22, align: center}
  - {text: "{{ millimetres }}", x: 86, width: 12, align: right}
  - {path: M0 0 V2 M10 1 V2 M20 1 V2 M30 1 V2 M40 1 V2 M50 0 V2 M0 2 H50, x: 100, y: 1, width: 50, stroke_width: 0.15}
