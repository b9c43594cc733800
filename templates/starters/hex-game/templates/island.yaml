# An island's hex, with the sign that its letters show.
elements:
  - {image: island.svg, inset: 1 0.3}
  - {shape: circle, x: center, y: 3, width: 10, height: 10, fill: white, stroke: "{{ cell.kind.colour }}", stroke_width: 0.7}
  - {icon: "{{ cell.kind.icon }}", x: center, y: 4.6, width: 6.8, height: 6.8, colour: "{{ cell.kind.colour }}"}
  - {text: "{{ cell.kind.name }}", x: center, y: 13.4, width: 17, height: 4, radius: 2, fill: "{{ cell.kind.colour }}",
     colour: white, font: heading, size: 8, align: center, valign: middle, lines: 1}
