background: airmail
elements:
  - {image: envelope.svg, inset: 4}
