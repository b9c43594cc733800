decks:
  cargo:
    add: [{id: fox, name: Fuchs, weight: 1}]
