# A card's cost or rank, with its suit below, for the corner that shows in a fanned hand.
elements:
  - fill: white
    radius: 4.4
    width: "{{ roles.cost_width }}"
    height: "{{ 14 if roles.cost and roles.suit else 8.8 }}"
    padding: [0, 0.6]
    justify: center
    align: center
    colour: "{{ roles.suit_colour if roles.suit else roles.deep }}"
    min_size: 5
    leading: 1
    stack:
      - {text: "{{ roles.cost }}", font: heading, size: "{{ 15 if roles.cost_width < 9 else 11 }}", weight: 800}
      - {text: "{{ roles.suit }}", size: 14}
