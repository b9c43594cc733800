# yaml-language-server: $schema=../.schemas/template.schema.json
# Lengths are in mm, and text sizes in pt.
elements:
  - {if: figure, shape: rectangle, inset: 11.25, radius: 1.5, fill: cream, stroke: gilt, stroke_width: 0.4}
  - for: turn in [0, 180]   # the top half, and then the same upside down
    rotate: "{{ turn }}"
    colour: "{{ colour }}"
    mirror: false
    group:
      - {text: "{{ rank }}", x: 3, y: 3.5, width: 8, height: 9, size: 20, weight: 600, spacing: -0.05, align: center}
      - {icon: "{{ suit }}", x: 4.25, y: 12, width: 5.5, height: 5.5}
      - {if: figure, image: "{{ figure }}", x: center, y: 11.35, width: 41, height: 33.19}
      - {if: figure, icon: "{{ suit }}", x: 13, y: 13, width: 8, height: 8}
  - for: across, down in values.pips[rank] | default([])
    icon: "{{ suit }}"
    colour: "{{ colour }}"
    x: "{{ 25.5 + 12 * across }}"
    y: "{{ 38.2 + 4.3 * down }}"
    width: 12.5
    height: 12.5
    rotate: "{{ 180 if down > 0 else 0 }}"
  - {if: rank == 'A', image: rosette.svg, x: center, y: center, width: 48, height: 48, colour: gilt}
  - {if: rank == 'A', icon: "{{ suit }}", x: center, y: center, width: 20, height: 20, colour: "{{ colour }}"}
