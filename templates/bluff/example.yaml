# For the rulebook: the tiles of the example go, which is found on the board.
let:
  go: "{{ board.example(values.lie_penalty) }}"
  unit: 0.5

styles:
  default: {size: 8.5, min_size: 6}

elements:
  - gap: 2
    stack:
      - for: tiles in [go.ride, go.fall]
        gap: 1.5
        row:
          - {if: loop.first, text: "**If nobody calls**", width: 17}
          - {if: loop.last, text: "**If someone calls**", width: 17}
          - mirror: false
            gap: 1.5
            row:
              - for: tile in ([go.start] + tiles)[:3]
                gap: 1.5
                row:
                  - {if: not loop.first, use: bluff/pointer, width: 2.4, height: 3.6}
                  - {use: bluff/square, width: 16, height: 15}
