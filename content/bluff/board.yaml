# The track. Each row is in walking order: the first is at the bottom and runs left to right, the second runs back
# above it, and so on. A tile is a colour's id from colours.yaml, then a symbol if it has one.
rows:
  - [blue, orange, green, yellow, red, pink, navy, green up, orange, yellow]
  - [red, purple double, navy, blue, orange reverse, yellow, green, red, navy, orange back]
  - [blue, yellow, green, pink, red, purple star, yellow forward, orange, blue, navy]
  - [red, green, yellow, red, blue forward, orange swap, purple heart, navy, red, green]
  - [yellow, orange down, pink lightning, red, purple, yellow, blue, red back, orange, green]
  - [navy, red, yellow up, pink, red, orange reverse, blue, purple lightning, red, green]
  - [navy double, yellow, orange, red, pink, purple star, orange back, blue, green, red]
  - [yellow, orange, red, navy heart, pink, orange down, blue, red, green forward, yellow]
  - [orange swap, purple forward, blue, red, navy, green, yellow, orange reverse, red, pink]
  - [blue, orange, green, red, yellow, purple, navy, orange down, green, red finish]

deck: colour                         # the deck that gives the colours
blank: nothing                       # its card that has no tiles
finish: red                          # the colour that the last tile must have
mostly: {purple: good, orange: bad}

template: bluff/board
size: 370x490                        # tiles over four sheets of A4 or Letter

# A symbol's picture is art/<id>.svg. In `text`, {name} prints that number from `values` in game.yaml.
symbols:
  forward:
    name: Forward
    kind: good
    move: next
    text: Go on to the next tile of this colour.
  up:
    name: Up
    kind: good
    move: above
    text: Go to the tile directly above.
  star:
    name: Star
    kind: good
    text: Next go, move {star_moves, plural, =2 {twice} one {once} other {# times}} by your colour. Use good tiles; ignore bad ones.
  double:
    name: Double
    kind: good
    text: Next go, draw {double_cards, plural, one {# card} other {# cards}} and keep one. Bad tiles still count.
  heart:
    name: Heart
    kind: good
    text: You must send a rival on to a colour you choose. They use any symbol there.
  lightning:
    name: Lightning
    kind: good
    text: You may send a rival back to the previous tile of the colour they stand on.
  back:
    name: Back
    kind: bad
    move: previous
    text: Go back to the previous tile of this colour.
  down:
    name: Down
    kind: bad
    move: below
    text: Go to the tile directly below.
  swap:
    name: Swap
    kind: bad
    text: Trade places with the nearest player behind you, if there is one.
  reverse:
    name: Reverse
    kind: bad
    text: Next go, move backwards, to the previous tile of the colour you name.
