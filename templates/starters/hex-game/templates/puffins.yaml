# Every puffin, in a row.
elements:
  - height: 28
    gap: 6
    justify: center
    row:
      - {for: puffin in decks.puffin.cards, icon: puffin, width: 21, height: 28, colour: "{{ puffin.colour }}"}
