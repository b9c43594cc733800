# Every element and property of format 1. The card text is model-written.
format: 1
title: Orchard
version: "1.0"
palette: {leaf: "#2e6b34", plum: "#5b2a63", straw: "#fbf3d9"}
fonts: {heading: Vollkorn}
values: {baskets: 3}
decks:
  tree: {cards: trees.csv, template: "{{ look }}", back: back, size: 60x80, colour: leaf, untranslated: [look, art]}
  guide:
    template: guide
    back: art/bark.jpg
    size: poker landscape
    cards: [{id: guide, name: Guide}]
pieces:
  seed: {cards: [{id: seed, name: Seed, count: 2}], shape: round, size: 24, template: piece, back: back}
  plot: {cards: [{id: plot, name: Plot}], shape: hex, size: 30, template: piece}
