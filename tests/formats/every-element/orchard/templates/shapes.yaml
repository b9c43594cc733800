background: straw
elements:
  - {shape: rectangle, height: 8, fill: [leaf, plum, gold], angle: 90}
  - {shape: circle, x: 4, y: 10, width: 12, height: 10, fill: [white, plum], radial: true}
  - {shape: ellipse, x: 18, y: 10, width: 12, height: 8, fill: leaf, opacity: 0.5}
  - {shape: round, x: 32, y: 10, width: 10, height: 10, fill: none, stroke: plum, dash: [1, 0.5]}
  - {shape: hex, x: 44, y: 10, width: 12, height: 10, fill: "#5b2a6380"}
  - {shape: triangle, x: 4, y: 23, width: 10, height: 10, rotate: 20}
  - {shape: diamond, x: 18, y: 23, width: 10, height: 10, fill: white}
  - {shape: polygon, corners: 7, x: 32, y: 23, width: 10, height: 10, fill: gold, role: decoration}
  - {shape: star, corners: 6, x: 44, y: 23, width: 12, height: 12, fill: leaf, role: essential}
  - {shape: line, x: 4, right: 4, y: 36, height: 2, stroke_width: 1, colour: plum}
  - {path: M0 0 H4 L0 2 Z, view: [4, 2], x: 4, y: 40, width: 16, height: 10, flip: true, fill: plum}
  - {path: M0 8 C4 0 8 0 12 8 A4 4 0 0 0 20 8, x: 26, y: 40, width: 22, height: 12, role: content}
  - group:
      - {shape: circle, x: -4, y: -4, width: 16, height: 16, fill: plum}
      - {shape: rect, right: 1, bottom: 1, width: 4, height: 4, fill: white}
    x: 4
    y: 55
    width: 22
    height: 16
    clip: true
    radius: 3
    fill: gold
    stroke: black
  - group: [{shape: triangle, width: 8, height: 8, fill: leaf, rotate: 90}]
    mirror: false
    inset: [55, 4, 9, 32]
    padding: [1, 2, 3, 4]
    stroke: leaf
