background: wheat
elements:
  - {text: "{{ name }}", inset: 6, size: 20, case: small-caps, colour: white, outline: {colour: black, width: 0.4}}
  - {id: fare, text: "{{ fare }}", right: 6, y: 22, width: 12, height: 12, fill: white, align: center, valign: middle, size: 16}
  - {text: "{{ text }}", inset: [22, 6, 12], avoid: [fare], align: justify}
  - {text: "{{ card.number | pad(3) }}", x: 6, bottom: 6, size: 6}
