format: 1
title: Ferry
version: "1.2"
players: 2-3
palette: {sea: "#1f5f8b"}
values: {fare: 2}
decks:
  cargo: {cards: cargo.csv, template: cargo, back: back, size: mini, expect: 5}
  flag:
    template: flag
    size: 40x40
    cards:
      - {id: red, name: Red, count: 3, chance: 75, colour: "#b3261e"}
      - {id: blue, name: Blue, count: 1, chance: 25, colour: "#1f5f8b"}
pieces:
  coin: {cards: [{name: Coin, count: 6}], shape: round, size: 20, template: back}
checks:
  chances: [{deck: flag}]
  enough: [{decks: [coin], at_least: players.max * values.fare}]
board:
  deck: flag
  finish: red
  template: board
  size: 120x60
  rows:
    - [red, blue on, red]
    - [blue, red, red finish]
  symbols:
    "on": {name: Onward, kind: good, move: next, text: Sail on.}
scoring:
  rounds: 2
  medals: {first: First}
  bands: [{players: 2+, points: {1-2: [3]}}]
rules: rules.md
