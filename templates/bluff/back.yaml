# The back has no border, so that it gives nothing away when the printer drifts.
extends: bluff/styles

elements:
  - {shape: rectangle, fill: ink, pattern: stars, pattern_colour: "#34346a", pattern_size: 9, role: decoration}
  - x: center
    y: center
    width: 48
    rotate: -8
    gap: 1
    items: center
    stack:
      - {icon: mask, height: 24, colour: yellow}
      - {text: "{{ game.title }}", style: display, size: 40, min_size: 14, lines: 1, align: center, colour: white}
      - gap: 1
        role: decoration
        row:
          - {for: "hue in ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink']", shape: circle, width: 4, height: 4, fill: "{{ hue }}"}
