# A letter, as a postage stamp. It takes its sign, colour and name from its island on the map.
background: paper
safe: 1
let: {to: "{{ boards.sea.kinds[island] }}"}
elements:
  - {shape: rectangle, inset: 1.5, fill: white, stroke: "{{ to.colour }}", stroke_width: 0.6, dash: [0.9, 0.68]}
  - {icon: "{{ to.icon }}", x: 3, y: 3.8, width: 9.5, height: 9.5, colour: "{{ to.colour }}"}
  - {text: "{{ points }}", x: 12.5, y: 3, width: 7, height: 11, font: heading, size: 22, align: center, valign: middle}
  - {text: "{{ to.name }}", inset: 15 2.5 2.5, fill: "{{ to.colour }}", colour: white, font: heading, size: 8, align: center,
     valign: middle, lines: 1}
