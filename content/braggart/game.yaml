# Braggart!: warriors in a tavern build boasts from word cards to impress a judge. The cards, rulebook and score
# sheets all take their numbers from these files. The text is model-written.
format: 1
title: Braggart!
version: 1.2β
tagline: A party game of tall tales and taller tankards
credit: The design of Braggart! belongs to its original authors. This edition’s text and art are model-made.
cover: art/tavern.svg
players: {min: 3, max: 10}  # the judge counts as a player

fonts: {body: Vollkorn, heading: Vollkorn}
palette:
  ink: "#2b1a12"
  accent: "#8c2331"
  paper: "#f6ead0"
  oak: "#3a2417"
  gold: "#d9a227"
  wine: "#8c2331"
  forest: "#2f6b45"
  slate: "#2f5580"
  plum: "#63397a"
  leather: "#8a5a2b"
  pewter: "#555e63"

values:
  starting_hand: 5  # word cards drawn at set-up
  hand: 10          # word cards to draw up to in each round
  discards: 1       # chances to discard before drawing, from the second round on
  long_game: 16     # rounds on the score sheet for a longer game

decks:
  judge:
    name: Judge
    cards: judge.yaml
    size: poker landscape
    template: braggart/judge
    back: braggart/back
    colour: leather
    icon: judge
    expect: 24
  amplifier:
    name: Amplifier
    cards: amplifier.yaml
    size: mini-us landscape
    template: braggart/word
    back: braggart/back
    colour: wine
    icon: amplifier
    expect: 90
  concept:
    name: Concept
    cards: concept.yaml
    size: mini-us landscape
    template: braggart/word
    back: braggart/back
    colour: plum
    icon: concept
    expect: 36
  creature:
    name: Creature
    cards: creature.yaml
    size: mini-us landscape
    template: braggart/word
    back: braggart/back
    colour: forest
    icon: creature
    expect: 36
  possession:
    name: Possession
    cards: possession.yaml
    size: mini-us landscape
    template: braggart/word
    back: braggart/back
    colour: slate
    icon: possession
    expect: 54
  glue:
    name: Glue
    cards: glue.yaml
    size: mini-us landscape
    template: braggart/glue
    back: braggart/back
    colour: pewter
    icon: glue
    expect: 9
    untranslated: [class]

pieces:
  reference:
    name: Reference cards
    cards: [{id: reference, count: 4}]
    size: 95x132
    template: braggart/reference
  slip:
    name: Blank glue slips
    cards: [{id: slip, count: 20}]
    size: mini-us landscape
    template: braggart/slip
    colour: pewter
    icon: quill

scoring: scoring.yaml
rules: rules.md
score_sheets: braggart/score-sheets

glue:
  deck: glue
  classes: glue-classes.yaml
  words: [amplifier, concept, creature, possession]
  leads: judge
  examples: examples.yaml

checks:
  unique:
    - {field: word, decks: [amplifier, concept, creature, possession, glue]}
    - {field: name, decks: [judge]}
  numbers: [starting_hand, hand, discards, long_game]
  enough:
    - decks: [amplifier, concept, creature, possession]
      at_least: players.max * [values.hand, values.starting_hand] | max
      for: full hands at the most players
    - decks: [judge]
      at_least: "[scoring.rounds, values.long_game] | max"
      for: one in each round, in a longer game too
    - {decks: [reference], at_least: 1, for: the table}
