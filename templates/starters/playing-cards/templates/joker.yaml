# yaml-language-server: $schema=../.schemas/template.schema.json
elements:
  - {shape: rectangle, inset: 11.25, radius: 1.5, fill: cream, stroke: gilt, stroke_width: 0.4}
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    colour: "{{ colour }}"
    mirror: false
    group:
      - {icon: star, x: 4, y: 4.5, width: 6, height: 6}
      - {text: Joker, inset: [4, 12, 78], size: 13, weight: 600, case: upper, spacing: 0.2, align: center, valign: middle}
      - {image: joker.svg, x: center, y: 11.35, width: 41, height: 33.19}
