format: 1
background: [straw, white]
safe: 4
styles:
  default: {size: 9}
  title: {font: heading, size: 14, weight: bold, colour: leaf}
  loud: {case: upper, spacing: 0.05}
let: {double: "{{ cost * 2 }}"}
elements:
  - {id: frame, shape: rect, inset: 2, radius: 3, stroke: leaf, stroke_width: 0.6}
  - {id: title, text: "{{ name }}", style: [title, loud], x: 6, y: 5, right: 6, height: 9, align: center, valign: middle}
  - {id: body, text: "{{ text }}", x: 6, y: 16, width: 40, height: 14, size: 13, min_size: 7, lines: 2, leading: 1.4}
  - {text: "{{ name }}", x: 6, y: 32, width: 80%, height: 6, italic: true, weight: 300, case: lower, align: end}
  - {text: "{{ double }}", x: 6, y: 39, width: 2cm, height: 0.3in, font: Lilita One, align: left, valign: bottom}
  - {text: "{{ name }}", x: center, y: 48, width: 30, height: 8, rotate: -10, align: right, valign: center}
  - {id: price, use: price, let: {coins: "{{ cost }}"}, x: 6, y: 58, width: 30, height: 6}
  - {text: "{{ game.version }}", x: 6, bottom: 5, width: 15, size: 6}
  - {text: "17", role: stamp, right: 6, bottom: 5, width: 15, size: 6, align: end}
