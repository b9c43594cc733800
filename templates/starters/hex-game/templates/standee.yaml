# One side of a standee. pnpkit adds the other side and the feet.
background: sand
safe: 0.5
elements:
  - {icon: "{{ art }}", inset: 1.2 1 5.5, colour: "{{ colour }}"}
  - {text: "{{ name }}", bottom: 0, height: 5, fill: "{{ colour }}", colour: "{{ colour | legible }}",
     font: heading, size: 9, align: center, valign: middle}
