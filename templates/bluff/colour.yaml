# A colour card. It shows no odds, so that a change of counts needs no reprint of the other colours.
extends: bluff/styles
let: {is_blank: "{{ board.blank and id == board.blank.id }}"}

elements:
  - {shape: rectangle, inset: 3, radius: 4, fill: "{{ colour }}", pattern: "{{ pattern }}", pattern_size: 11, style: outlined}
  - for: turn in [0, 180]
    inset: 5.5
    rotate: "{{ turn }}"
    group:
      - items: start
        stack:
          - {text: "{{ name }}", style: [display, outlined], stroke_width: 0.4, size: 11, lines: 1, fill: white, radius: 2.2, padding: [0.9, 2.2]}
  - x: center
    y: center
    width: 47
    height: 47
    group:
      - {shape: circle, fill: white, style: outlined, stroke_width: 0.9}
      - inset: [6, 3.5, 8]
        justify: center
        items: center
        gap: 1.5
        stack:
          - {icon: "{{ 'nothing' if is_blank else 'mask' }}", height: 13}
          - {text: "{{ name }}", style: display, size: 30, min_size: 12, lines: 1, align: center}
          - if: is_blank
            width: 31
            text: Lie, or show it and go back {{ values.nothing_penalty }}.
            size: 7.5
            min_size: 5.5
            weight: semibold
            align: center
