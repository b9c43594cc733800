background: plum
elements:
  - {text: "{{ name }}", inset: 5, align: center, valign: middle, colour: white, size: 8}
