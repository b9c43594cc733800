# The board. The track is never mirrored, so that its arrows mean the same in every language.
extends: bluff/styles
safe: 5
let:
  left: 20
  top: 113
  across: "{{ (page.width - 40) / board.columns }}"
  down: "{{ (page.height - top - 34) / board.rows }}"
  unit: "{{ [across / 33, down / 34.3] | min }}"
  floor: "{{ top + down * board.rows }}"
  road: "{{ down - 3.4 * unit }}"
  start: "{{ [left + board.tiles[0].column * across - 3 * unit, page.width - 89] | min }}"

elements:
  - {id: ground, shape: rectangle, fill: paper, pattern: stars, pattern_colour: "#ffeab0", pattern_size: 22, role: decoration}

  - id: heading
    inset: [10, 18, 0]
    height: 94
    gap: 7
    row:
      - id: title
        grow: 1
        items: center
        align: center
        stack:
          - {icon: mask, height: 30, colour: accent}
          - {text: "{{ game.title }}", style: display, size: 110, min_size: 30, lines: 1, leading: 1}
          - {text: "{{ game.tagline }}", size: 15, min_size: 9, weight: semibold}
      - for: space in ["deck", "discard", "whistle"]
        id: "space-{{ space }}"
        let:
          size: "{{ decks.yellow if space == 'whistle' else decks.colour }}"
          hue: "{{ 'green' if space == 'deck' else 'red' if space == 'discard' else 'yellow' }}"
        width: "{{ [size.width + 3, 68] | min }}"
        height: "{{ [size.height + 3, 93] | min }}"
        fill: "{{ hue }}"
        radius: 5
        style: [outlined, display]
        stroke_width: 1
        padding: 3
        gap: 4
        justify: center
        items: center
        align: center
        colour: "{{ 'ink' if space == 'whistle' else 'white' }}"
        size: 22
        min_size: 10
        stack:
          - {icon: "{{ space }}", height: 24}
          - {if: space == "deck", text: Deck}
          - {if: space == "discard", text: Discards}
          - {if: space == "whistle", text: "{{ decks.yellow.name }}", size: 18}

  - id: track
    mirror: false
    group:
      - id: road
        role: decoration
        group:
          - for: tile in board.tiles
            shape: rectangle
            let: {climbs: "{{ tile.exit == 'up' }}"}
            x: "{{ left + tile.column * across - 3 * unit }}"
            y: "{{ floor - (tile.row + (2 if climbs else 1)) * down + (down - road) / 2 }}"
            width: "{{ across + 6 * unit }}"
            height: "{{ road + down * climbs }}"
            radius: "{{ 3 * unit }}"
          - {shape: rectangle, x: "{{ left + board.tiles[0].column * across - 3 * unit }}", y: "{{ floor - down / 2 }}", width: "{{ across + 6 * unit }}", height: "{{ down / 2 + 12 }}"}

      - id: start
        x: "{{ start }}"
        y: "{{ floor + 2 }}"
        width: 72
        height: 24
        fill: white
        radius: 5
        style: [outlined, display]
        stroke_width: 1.6
        padding: 3
        gap: 3
        justify: center
        row:
          - {icon: house, height: 14, colour: good}
          - {text: Start, size: 30, min_size: 12, lines: 1}

      - id: tiles
        group:
          - for: tile in board.tiles
            id: "tile-{{ tile.number }}"
            x: "{{ left + tile.column * across + 1.7 * unit }}"
            y: "{{ floor - (tile.row + 1) * down + 3.6 * unit }}"
            width: "{{ across - 3.4 * unit }}"
            height: "{{ down - 7.2 * unit }}"
            use: bluff/square

      - id: arrows
        group:
          - for: tile in board.tiles
            if: tile.exit
            use: bluff/pointer
            let: {step: "{{ {'right': [0.5, 0, 0], 'left': [-0.5, 0, 180], 'up': [0, 0.5, -90]}[tile.exit] }}"}
            x: "{{ left + (tile.column + 0.5 + step[0]) * across - 3 * unit }}"
            y: "{{ floor - (tile.row + 0.5 + step[1]) * down - 4.5 * unit }}"
            width: "{{ 6 * unit }}"
            height: "{{ 9 * unit }}"
            rotate: "{{ step[2] }}"
          - {use: bluff/pointer, x: "{{ left + (board.tiles[0].column + 0.5) * across - 3 }}", y: "{{ floor - 5 }}", width: 6, height: 9, rotate: -90}

      - id: key
        let: {after: "{{ start + 36 < page.width / 2 }}"}
        x: "{{ start + 83 if after else 17 }}"
        right: "{{ 17 if after else page.width - start + 11 }}"
        y: "{{ floor + 5 }}"
        height: 21
        gap: 3
        items: start
        row:
          - for: hue in board.colours
            if: hue != board.blank
            grow: 1
            gap: 1
            stack:
              - {shape: rectangle, height: 12, radius: 2.5, fill: "{{ hue.colour }}", pattern: "{{ hue.pattern }}", pattern_size: 7, stroke: ink}
              - {text: "{{ hue.name }}", style: display, size: 13, min_size: 7, lines: 1, align: center}
