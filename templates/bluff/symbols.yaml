# Each symbol with its name and effect. It is `small` on the tile card, and full size in the rulebook.
let: {heading: right, tight: "{{ small is defined }}"}

elements:
  - gap: "{{ 0.6 if tight else 1.6 }}"
    justify: between
    stack:
      - for: symbol in board.symbols
        gap: "{{ 1.8 if tight else 3 }}"
        row:
          - {use: bluff/badge, role: essential, width: "{{ 7.4 if tight else 10 }}", height: "{{ 7.4 if tight else 10 }}"}
          - {text: "**{{ symbol.name }}**\u2002{{ symbol.text }}", grow: 1, size: "{{ 8.3 if tight else 9.5 }}", min_size: 5, leading: 1.15}
