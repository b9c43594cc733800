# The colour cards, lowest rank first. Rarer colours carry you further.
#
# `chance` (of drawing the card) and `distance` (the mean gap between its tiles on the board) are optional notes.
# What prints is always computed. `pnpkit check` compares the two, and `pnpkit check --fix` corrects these.
# `colour` is a name from the palette in game.yaml, and `pattern` tells the card apart without colour.

- id: nothing
  name: Nothing
  count: 4
  chance: 6%
  distance: 0
  colour: grey
  pattern: crosses

- id: red
  name: Red
  count: 12
  chance: 17%
  distance: 5
  colour: red
  pattern: stripes

- id: orange
  name: Orange
  count: 11
  chance: 15%
  distance: 6
  colour: orange
  pattern: zigzag

- id: yellow
  name: Yellow
  count: 10
  chance: 14%
  distance: 7
  colour: yellow
  pattern: dots

- id: green
  name: Green
  count: 9
  chance: 13%
  distance: 8
  colour: green
  pattern: triangles

- id: blue
  name: Blue
  count: 8
  chance: 11%
  distance: 9
  colour: blue
  pattern: waves

- id: navy
  name: Navy
  count: 7
  chance: 10%
  distance: 10
  colour: navy
  pattern: grid

- id: purple
  name: Purple
  count: 6
  chance: 8%
  distance: 12
  colour: purple
  pattern: diamonds

- id: pink
  name: Pink
  count: 5
  chance: 7%
  distance: 14
  colour: pink
  pattern: rings
