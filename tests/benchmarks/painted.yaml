# The benchmark's painted card. painted.typ sets the same.
elements:
  - {image: "{{ image }}", inset: 0, fit: cover}
  - {text: "{{ name }}", x: 5, y: 5, width: 53.5, fill: white, padding: 2, size: 14, weight: bold}
