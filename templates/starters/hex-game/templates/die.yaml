# One face of the wind die.
background: airmail
safe: 1
let: {stormy: "{{ 'storm' in tags }}"}
elements:
  - {shape: rectangle, inset: 1.2, radius: 3, fill: "{{ 'sand' if stormy else 'white' }}"}
  - {icon: "{{ 'storm' if stormy else 'feather' }}", x: 2, y: center, width: 7.5, height: 9, colour: airmail}
  - {text: "{{ beats }}", x: 9, right: 2, y: 2, bottom: 2, font: heading, size: 26, align: center, valign: middle}
