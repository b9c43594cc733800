zoom: "{{ deck.scale }}"
elements:
  - inset: 5
    gap: 2
    size: 8
    colour: plum
    stack:
      - justify: between
        items: center
        row: ["{{ name }}", {icon: sword, height: 6}, {if: cost > 2, text: "{{ cost }}", padding: 1, fill: straw}]
      - {wrap: true, gap: 1, row: [{for: n in range(7), shape: hex, width: 9, height: 7, fill: leaf}]}
      - {justify: center, items: end, row: [{icon: drop, height: 4}, {icon: bolt, height: 7}]}
      - {items: start, justify: end, grow: 1, stack: ["{{ text }}", ["{{ cost }}", {icon: shield, height: 4}]]}
      - {columns: [10, 1fr, 2fr], gap: 1, grid: [{for: n in range(5), text: "{{ loop.index }}", fill: straw}]}
      - rule: leaf
        cell_padding: 0.5
        columns: [1fr, 12]
        table:
          - ["{{ name }}", "{{ values.baskets }}"]
          - {fill: straw, row: [Baskets, "{{ values.baskets * cost }}"]}
