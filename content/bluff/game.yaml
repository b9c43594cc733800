# Bluff: a race along a track of coloured tiles. The cards, board, rulebook and simulator all take their numbers
# from these files. The text is model-written.
format: 1
title: Bluff
version: "1.0"
tagline: A race of traps, surprises and deceit
credit: The design of Bluff belongs to its original authors. This edition’s text and art are model-made.
cover: art/cover.svg
players: {min: 3, max: 6}

fonts: {body: Fira Sans, heading: Lilita One}
palette:
  ink: "#1b1b3a"
  accent: "#d42a26"
  paper: "#fff8e7"
  good: "#1c7c3a"
  bad: "#c4221e"
  grey: "#c9ccd6"
  red: "#e5322d"
  orange: "#f7861c"
  yellow: "#ffd426"
  green: "#2fa84f"
  blue: "#38aef0"
  navy: "#1d3480"
  purple: "#8a3fbf"
  pink: "#ff8fc4"

values:
  lie_penalty: 4                     # tiles back when caught lying
  nothing_penalty: 4                 # tiles back for showing the Nothing card
  call_penalties: [2, 4, 6, 10, 15]  # tiles back for wrong calls in a row; after the last, no more calls
  honest_moves: 2                    # moves by your colour when wrongly accused
  star_moves: 2                      # moves by your colour from a star
  double_cards: 2                    # cards drawn on a double
  reverse_moves: 2                   # moves backwards when caught lying on a reverse
  reshuffle_below: 5                 # reshuffle when the deck has fewer cards than this
  opening_hand: 3                    # cards each in the game that decides who starts
  call_seconds: 10                   # time to make a call

decks:
  colour:
    name: Colour cards
    cards: colours.yaml
    template: bluff/colour
    back: bluff/back
    colour: ink
    icon: mask
    expect: 72
    untranslated: [colour, pattern]
  yellow:
    name: Yellow Cards
    cards: [{id: yellow, name: Yellow Card, count: 30}]
    size: mini
    template: bluff/yellow
    back: bluff/yellow-back
    colour: yellow
    icon: whistle
    expect: 30
  rule:
    name: Rule cards
    cards: [{id: rule, name: Call the bluff!, count: 6}]
    size: tarot
    template: bluff/rule
    back: bluff/back
    expect: 6
  tile:
    name: Tile cards
    cards: [{id: tile, name: The tiles, count: 6}]
    size: tarot
    template: bluff/tile
    back: bluff/back
    expect: 6

pieces:
  counter:
    name: Counters
    size: 24x92
    template: bluff/counter
    tabletop: {size: 20, shape: round, template: bluff/disc}
    untranslated: [colour, pattern, icon]
    cards:
      - {id: fox, name: Fox, icon: fox, colour: orange, pattern: stripes}
      - {id: cat, name: Cat, icon: cat, colour: purple, pattern: diamonds}
      - {id: owl, name: Owl, icon: owl, colour: blue, pattern: waves}
      - {id: frog, name: Frog, icon: frog, colour: green, pattern: triangles}
      - {id: rabbit, name: Rabbit, icon: rabbit, colour: pink, pattern: rings}
      - {id: bear, name: Bear, icon: bear, colour: red, pattern: dots}
  flag:
    name: Start flag
    size: 24x92
    template: bluff/counter
    tabletop: {size: 20, shape: round, template: bluff/disc}
    untranslated: [colour, pattern, icon]
    cards:
      - {id: flag, name: Start, icon: house, colour: good, pattern: checks}

board: board.yaml
rules: rules.md
score_sheets: bluff/score-sheet

checks:
  unique:
    - {field: name, decks: [colour]}
  numbers: [lie_penalty, nothing_penalty, call_penalties, honest_moves, star_moves, double_cards, reverse_moves,
            reshuffle_below, opening_hand, call_seconds]
  chances:
    - {deck: colour, ranked: true}
  colours:
    - {deck: colour, field: colour, cue: pattern}
    - {deck: counter, field: colour, cue: icon}
  enough:
    - {decks: [yellow], at_least: players.max * values.call_penalties | length, for: every player's wrong calls}
    - {decks: [colour], at_least: players.max * values.opening_hand, for: the opening game}
    - {decks: [counter], at_least: players.max, for: one each}
    - {decks: [rule], at_least: players.max, for: one each}
    - {decks: [tile], at_least: players.max, for: one each}
