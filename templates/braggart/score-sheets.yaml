# A score sheet for each band of players, then one for a longer game with all the bands on it.
extends: braggart/styles
for: own in scoring.bands + [none]
safe: 5
let:
  bands: "{{ [own] if own else scoring.bands }}"
  rounds: "{{ scoring.rounds if own else [values.long_game, scoring.rounds] | max }}"
  seats: "{{ [own.max or players.max, players.max] | min if own else players.max }}"

styles:
  default: {size: 10, min_size: 5, align: center, valign: middle}

elements:
  - inset: 13
    gap: 3
    stack:
      - gap: 4
        row:
          - {icon: tankard, height: 15, colour: leather}
          - {text: "{{ game.title }}", style: title, size: 34, min_size: 16, lines: 1}
          - {if: own, grow: 1, use: braggart/band, let: {band: "{{ own }}", size: 17, ink: ink}}
          - {if: not own, grow: 1, text: A longer game, size: 17, weight: 700}
      - {icon: flourish, height: 7, colour: gold, role: decoration}
      - {text: "Write each player’s name at the top, and their points in each round’s row. Ring each gold: the most golds breaks a tie.", italic: true}
      - grow: 1
        rule: leather
        columns: "{{ [14] + [9 * own.medals + 4] if own else [14] + [17] * bands | length }}"
        table:
          - height: 28
            fill: paper
            weight: 700
            size: 8.5
            row:
              - Round
              - if: own
                justify: center
                gap: 1
                row: [{for: "medal in scoring.medals[:own.medals]", icon: "{{ medal.id }}", fallback: medal, height: 8}]
              - {for: band in bands, if: not own, use: braggart/band, let: {size: 8, ink: ink}}
              - {for: seat in range(seats), text: "", fill: white}
          - for: round in range(1, rounds + 1)
            grow: 1
            row:
              - {text: "{{ round }}", size: 14, weight: 800, colour: wine, fill: paper}
              - {for: band in bands, text: "{{ band.points(round) | join(' / ') }}", size: "{{ 12 if own else 8.5 }}", lines: 1, fill: "#fbf5e6", padding: 0.4}
              - {for: seat in range(seats), text: ""}
          - height: 17
            fill: paper
            row:
              - {text: Total, weight: 800, colour: wine}
      - {text: "{{ game.title }} {{ game.version }}", style: foot, size: 7}
