# yaml-language-server: $schema=../.schemas/template.schema.json
background: ink
elements:
  - {shape: rectangle, inset: 4, radius: 2, fill: [accent, "#241a38"], radial: true, role: decoration}
  - {shape: rectangle, inset: 4, radius: 2, fill: none, stroke: gilt, stroke_width: 0.35}
  - {image: sun.svg, x: center, y: 11, width: 50, height: 50, colour: gilt}
  - {text: "{E}", x: center, y: 23.5, height: 13, size: 32, align: center, valign: middle}
  - {text: "{T} {G}", x: center, y: 33.7, height: 13, size: 32, align: center, valign: middle}
  - {text: "{{ game.title }}", inset: [63, 7, 10], font: heading, size: 25, weight: 800, case: small-caps, colour: gilt, align: center, valign: middle, lines: 1, shadow: [0.4, 0.4, ink]}
