# For the rulebook: some of the real cards.
elements:
  - gap: 2
    justify: center
    items: end
    row:
      - {card: colour, side: back, width: 19.5}
      - {for: "hue in board.colours[-1:] + board.colours[:1]", card: "colour/{{ hue.id }}", width: 19.5}
      - {card: yellow, width: 15}
