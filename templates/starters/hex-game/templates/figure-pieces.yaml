# A figure in the rules, made of the real pieces.
elements:
  - height: 30
    gap: 4
    justify: center
    items: center
    row:
      - {card: mat, width: 43, height: 30}
      - {card: puffin, width: 14, height: 21}
      - {card: storm, width: 14, height: 21}
      - {card: letter, width: 17, height: 17}
      - {card: die, width: 14, height: 14}
