# yaml-language-server: $schema=.schemas/game.schema.json
# A trading card game to make your own. Its text is model-written, and its art model-made.
format: 1
title: Wildwake
version: "0.1"
fonts: {heading: Vollkorn}

# A card's `element` names its colour here, and its emblem in art/. Each is also a tag: <ember>hot</ember>.
palette:
  ink: "#1c1722"
  accent: "#5b3f8c"
  gilt: "#e2bd68"
  parchment: "#fbf3df"
  ember: "#a8321f"
  tide: "#1a5590"
  grove: "#29653a"
  common: "#d8d4cc"
  rare: "#f5b82e"

# These are bold wherever a card says them, and bring their reminders. # is a number.
keywords:
  Swift: It can attack at once.
  Guard: Foes must attack it first.
  Foresee: "Look at your top {n, plural, one {card} other {# cards}}."

# Type these in a card's text. In its cost, leave the brackets out: 2EE.
symbols:
  "{E}": {icon: ember, fill: "#d9481f", colour: white, name: Ember}
  "{T}": {icon: tide, fill: "#2a78c2", colour: white, name: Tide}
  "{G}": {icon: grove, fill: "#3a8a45", colour: white, name: Grove}
  "{#}": {fill: "#e6dfd0"}

values:
  copies: {common: 2, rare: 1}

decks:
  cards:
    cards: cards.csv
    template: card
    back: back
    markup: all
    untranslated: [cost, element, rarity, art]
    computed:
      count: values.copies[rarity]
