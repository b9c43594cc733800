# The game that docs/tutorial.md builds. Its text and art are model-made.
format: 1
title: Rock Pool
tagline: One more card, before the wave comes?
cover: crab.svg
players: 2-4
values: {goal: 15, buckets: 2}
checks:
  enough: [{decks: [buckets], at_least: players.max * values.buckets}]
rules: rules.md
fonts: {heading: Lilita One}
palette:
  ink: "#17324a"
  accent: "#12708a"
  sand: "#fff6e0"
  whelk: "#7b52ab"
  starfish: "#d9701a"
  goby: "#2e8b57"
  crab: "#c8402f"
  anemone: "#c9437e"
  wave: "#2467b0"
decks:
  cards:
    cards: cards.csv
    template: "{{ 'rare' if type == 'Rare' else 'card' }}"
    expect: 36
    back: back
pieces:
  pearls:
    shape: round
    size: 20
    template: pearl
    cards: [{name: "1", count: 16}, {name: "5", count: 12}]
  buckets:
    shape: hex
    template: bucket
    cards: [{name: Bucket, count: 8}]
