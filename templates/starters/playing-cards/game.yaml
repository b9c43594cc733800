# yaml-language-server: $schema=.schemas/game.schema.json
# A pack of playing cards to make your own. Its art is model-made.
format: 1
title: Playing cards
version: "0.1"

palette:
  ink: "#1d2740"
  accent: "#1f4e6b"
  ruby: "#c22b35"
  gilt: "#d9a232"
  cream: "#fdf6e3"

decks:
  pack:
    # A card for each suit and rank. A suit's sign is its file in art/, such as hearts.svg.
    each:
      suit:
        - {suit: spades, colour: ink}
        - {suit: hearts, colour: ruby}
        - {suit: clubs, colour: ink}
        - {suit: diamonds, colour: ruby}
      rank:
        - A
        - 2..10
        - {rank: J, figure: jack.svg}
        - {rank: Q, figure: queen.svg}
        - {rank: K, figure: king.svg}
    untranslated: [suit, colour, figure]
    template: card
    back: back
    expect: 52
  jokers:
    cards:
      - {id: red, colour: ruby}
      - {id: black, colour: ink}
    untranslated: [colour]
    template: joker
    back: back

values:
  # Where each rank's pips stand: across from -1 to 1, and down from -6 to 6.
  pips:
    2: [[0, -6], [0, 6]]
    3: [[0, -6], [0, 0], [0, 6]]
    4: [[-1, -6], [1, -6], [-1, 6], [1, 6]]
    5: [[-1, -6], [1, -6], [0, 0], [-1, 6], [1, 6]]
    6: [[-1, -6], [1, -6], [-1, 0], [1, 0], [-1, 6], [1, 6]]
    7: [[-1, -6], [1, -6], [0, -3], [-1, 0], [1, 0], [-1, 6], [1, 6]]
    8: [[-1, -6], [1, -6], [0, -3], [-1, 0], [1, 0], [0, 3], [-1, 6], [1, 6]]
    9: [[-1, -6], [1, -6], [-1, -2], [1, -2], [0, 0], [-1, 2], [1, 2], [-1, 6], [1, 6]]
    10: [[-1, -6], [1, -6], [0, -4], [-1, -2], [1, -2], [-1, 2], [1, 2], [0, 4], [-1, 6], [1, 6]]
