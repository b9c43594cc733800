# What the medals pay, by round and number of players.
styles:
  default: {size: 9, min_size: 5.5, align: center, valign: middle}

elements:
  - gap: 1
    stack:
      - rule: leather
        cell_padding: [0.8, 0.6]
        columns: [0.75fr]
        table:
          - fill: wine
            colour: white
            weight: 700
            size: 8
            row: [Rounds, {for: band in scoring.bands, use: braggart/band, let: {size: 8, ink: white}}]
          - for: span in scoring.spans
            row:
              - {text: "{{ span.first }}{{ '–' ~ span.last if span.last > span.first else '' }}", weight: 700}
              - {for: band in scoring.bands, text: "{{ band.points(span.first) | join(' / ') }}"}
      - gap: 3
        justify: center
        row:
          - {for: medal in scoring.medals, text: "{{ ':' ~ medal.id ~ ':' }} {{ medal.name }}", size: 8}
