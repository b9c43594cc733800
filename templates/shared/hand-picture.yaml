# The picture of a hand that `publish` writes, 160 × 90 mm. `hand` is a fan for a box twice as wide as it is high.
safe: 0
elements:
  - id: table
    shape: rectangle
    fill: ["{{ palette.accent | mix('black', 0.25) }}", "{{ palette.accent | mix('black', 0.65) }}"]
    radial: true
  - {id: fan, use: picture-fan, let: {held: "{{ hand }}"}, x: 6, y: 8, width: 148, height: 74}
