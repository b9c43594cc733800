# A blank slip, for glue that players write themselves.
extends: braggart/styles

elements:
  - {shape: rectangle, inset: 2.2, radius: 1.6, stroke: "{{ deck.colour }}", stroke_width: 0.3, dash: [1.5, 1]}
  - inset: [3.8, 4, 0]
    height: 5
    gap: 1.8
    justify: center
    colour: "{{ deck.colour }}"
    row:
      - {icon: "{{ deck.icon }}", height: 4.5}
      - {text: "{{ decks.glue.name }}", style: label}
  - {shape: line, inset: [0, 9], y: 29, height: 0, stroke: "#aaaaaa", stroke_width: 0.2}
  - {text: "{{ game.title }} {{ game.version }}", style: foot, x: 10, right: 10, bottom: 2.9}
