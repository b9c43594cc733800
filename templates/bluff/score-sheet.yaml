# A record of games, and of each player's Yellow Cards.
extends: bluff/styles
safe: 5

styles:
  default: {size: 9, min_size: 5, valign: middle}

elements:
  - inset: 13
    gap: 4
    stack:
      - gap: 4
        row:
          - {icon: mask, height: 13, colour: accent}
          - {text: "{{ game.title }}", style: display, size: 36, min_size: 18, lines: 1}
          - {text: Record of games, style: display, size: 18, min_size: 9, grow: 1, align: end, colour: accent}
      - Tick a box for each Yellow Card, and rub the ticks out after a right call. The number in the box is how far to go back.
      - grow: 1
        columns: 2
        gap: 4
        grid:
          - for: number in range(1, 7)
            rule: ink
            columns: [1fr, "{{ [6.5 * values.call_penalties | length + 2, 45] | min }}", 13]
            table:
              - {fill: ink, colour: white, weight: bold, height: 8, row: ["Game {{ number }}", "{{ decks.yellow.name }}", {text: Place, align: center}]}
              - for: player in range(players.max)
                grow: 1
                row:
                  - ""
                  - gap: 0.8
                    justify: center
                    row:
                      - {for: cost in values.call_penalties, text: "{{ cost }}", grow: 1, height: 7, size: 7.5, align: center, lines: 1, fill: "#fff3bd", stroke: "#b89400", stroke_width: 0.2, radius: 0.8}
                  - ""
