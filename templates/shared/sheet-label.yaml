# Printed in the margin of a sheet of cards, where there is room. The ruler shows whether the printer has scaled it.
styles:
  default: {size: 6.5, colour: "#555555", lines: 1, valign: middle}
  tick: {y: 1, width: 0, height: 2, stroke_width: 0.15}
elements:
  - {text: "{{ title }}", width: 50}
  - {text: "{{ sheet }}", x: 66, width: 20, align: center}
  - group:
      - {text: "{{ kit }}", x: 52, width: 14}
      - {text: "{{ millimetres }}", x: 86, width: 12, align: right}
      - {style: tick, shape: line, x: 100, y: 3, width: 50, height: 0}
      - {style: tick, shape: line, x: 100}
      - {style: tick, shape: line, x: 150}
