# A marker for the score or for fish. Its initial tells the players apart without colour.
background: "{{ colour }}"
safe: 1
elements:
  - {shape: circle, inset: 2, fill: white}
  - {text: "{{ name | first }}", inset: 2, font: heading, size: 16, align: center, valign: middle}
