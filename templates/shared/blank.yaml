# The back of a one-sided sheet in kit.pdf.
elements:
  - {text: This side is blank on purpose., bottom: 6, size: 6.5, colour: "#888888", align: center}
