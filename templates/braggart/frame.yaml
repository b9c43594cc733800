# What every front has. All decks share the parchment edge, so neighbours on a sheet need no bleed.
extends: braggart/styles
background: paper

elements:
  - {id: border, shape: rectangle, inset: 2.2, radius: 1.6, stroke: "{{ deck.colour }}", stroke_width: 0.6}
  - {id: foot, text: "{{ game.title }} {{ game.version }}", style: foot, x: 10, right: 10, bottom: 2.9}
  - for: turn in [false, true]
    flip: "{{ turn }}"
    role: decoration
    group:
      - {icon: corner, x: 3.1, bottom: 3.1, width: 5.5, height: 5.5, rotate: -90, colour: "{{ deck.colour }}", opacity: 0.55}
    mirror: false
