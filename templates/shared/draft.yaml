# Laid over each card or page that --draft prints in spite of a problem.
elements:
  - role: stamp
    x: center
    y: center
    width: 80%
    rotate: -20
    opacity: 0.75
    fill: white
    stroke: "#c4221e"
    stroke_width: 0.6
    radius: 1.5
    padding: 1
    text: DRAFT
    size: 22
    min_size: 3
    lines: 1
    weight: black
    align: center
    colour: "#c4221e"
