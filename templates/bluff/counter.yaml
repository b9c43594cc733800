# A counter that stands: fold it into a tent, and glue one foot over the other.
extends: bluff/styles
safe: 1

elements:
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      - {shape: rectangle, y: 50%, height: 34%, fill: "{{ colour }}", pattern: "{{ pattern }}", pattern_size: 4.5}
      - y: 50%
        height: 34%
        padding: [2, 1.5, 1.5]
        justify: between
        items: center
        stack:
          - width: 20
            height: 20
            group:
              - {shape: circle, fill: white, stroke: ink, stroke_width: 0.4}
              - {icon: "{{ icon }}", inset: 15%, colour: "{{ colour }}"}
          - {text: "{{ name }}", style: display, size: 10, min_size: 5, lines: 1, fill: white, radius: 2, padding: [0.7, 1.6]}
      - {shape: line, y: 84%, height: 0, dash: [1.2, 0.8], stroke_width: 0.2}
      - {if: turn == 0, text: Glue, y: 86%, inset: [0, 1.5, 1.5], size: 7, min_size: 5, align: center, valign: middle, colour: "#666666"}
  - {shape: line, y: 50%, height: 0, dash: [1.2, 0.8], stroke_width: 0.25}
