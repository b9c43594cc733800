format: 1
title: Night ferry
values: {toll: 2}
palette: {water: "#1565c0"}
keywords:
  Moor: "Stay {n, plural, one {# turn} other {# turns}}."
symbols:
  "{C}": {icon: coin, colour: goldenrod}
decks:
  cargo:
    template: cargo
    markup: all
    bleed: 1
    each: {weight: [1, 2]}
    cards:
      - {name: Goat, text: "Moor 2. Pay {C} to cross the <water>river</water>."}
      - {name: Fox, text: "<b>Eats</b> the goat :fox:<br>unless you watch."}
    computed: {fare: weight * values.toll}
pieces:
  pilot: {shape: standee, size: 17x25, template: piece, cards: [Ada]}
  wind: {shape: die, size: 18, template: piece, cards: [{name: "1", count: 4}, {name: "2", count: 2}]}
boards:
  river:
    hexes: [B W W B, B W W B]
    kinds: {B: {name: Bank, fill: wheat}, W: {name: Water, fill: water}}
rules: {file: rules.md, booklet: true}
box: true
