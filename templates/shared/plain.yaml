# The built-in back: the deck's colour, emblem and name. It has no border, so a back that drifts still looks right.
background: "{{ deck.colour }}"
zoom: "{{ deck.scale }}"

elements:
  - {id: pattern, shape: rectangle, fill: "{{ deck.colour }}", pattern: lattice, pattern_size: 7, role: decoration}
  - id: plate
    inset: [0, 14%]
    y: center
    fill: white
    radius: 3
    padding: [4, 3]
    gap: 1.5
    items: center
    align: center
    min_size: 4
    stack:
      - {id: icon, if: deck.icon, icon: "{{ deck.icon }}", height: 14}
      - {id: name, text: "{{ deck.name }}", font: heading, size: 15, weight: bold, leading: 1.1, lines: 2}
      - {id: title, if: game.title != deck.name, text: "{{ game.title }}", size: 8, lines: 2}
