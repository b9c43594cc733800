# One of the board's symbols, given as `symbol`: a good one on a white disc, and a bad one on a dark octagon.
let: {bad: "{{ symbol.kind == 'bad' }}"}

elements:
  - {if: not bad, shape: circle, fill: white, stroke: ink, stroke_width: 0.4}
  - {if: bad, path: M3 0 H7 L10 3 V7 L7 10 H3 L0 7 V3 Z, view: [10, 10], fill: ink, stroke: white, stroke_width: 0.4}
  - icon: "{{ symbol.id }}"
    inset: 19%
    colour: "{{ 'white' if bad else 'ink' }}"
    flip: "{{ symbol.move in ['next', 'previous'] and heading == 'left' }}"
