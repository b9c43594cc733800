extends: card
elements:
  - {id: frame, fill: [ink, darkslateblue]}
  - {id: title, text: ":star: {{ name }} :star:", colour: gold}
