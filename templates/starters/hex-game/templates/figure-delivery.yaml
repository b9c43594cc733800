# Two real letters, and the island that they are for.
elements:
  - height: 22
    gap: 4
    justify: center
    items: center
    row:
      - {card: letter/bell-2, width: 18, height: 18}
      - {card: letter/bell-4, width: 18, height: 18}
      - {icon: arrow, width: 8, height: 8, colour: airmail}
      - {use: island, let: {cell: "{{ boards.sea.cells | selectattr('kind.code', 'eq', 'bell') | first }}"}, width: 20, height: 22}
      - {text: 6 points, font: heading, size: 16, colour: accent}
