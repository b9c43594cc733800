# The reference card: the order of a round, legal glue and points.
extends: braggart/styles
background: paper

styles:
  default: {size: 10.5, min_size: 6, leading: 1.15}
  heading: {size: 13.5, min_size: 9, weight: 800, leading: 1.05, colour: wine}

elements:
  - {shape: rectangle, inset: 2.5, radius: 2, stroke: leather, stroke_width: 0.6}
  - inset: [5.5, 6, 7.5]
    gap: 1.5
    justify: between
    stack:
      - gap: 0.7
        stack:
          - {text: ":tankard: A round", style: heading}
          - "**1.** The judge reads a judge card aloud, and looks away."
          - "**2.** The others may discard, then draw up to {{ values.hand }} cards."
          - "**3.** Each builds a boast from word cards and glue."
          - "**4.** The judge reads the boasts, and awards the medals."
          - "**5.** The round’s top scorer judges next."
      - gap: 0.7
        stack:
          - {text: ":glue: Legal glue", style: heading}
          - {use: braggart/glue-list}
      - gap: 0.9
        stack:
          - {text: ":medal: Points", style: heading}
          - {use: braggart/points}
  - {text: "{{ game.title }} {{ game.version }}", style: foot, x: 10, right: 10, bottom: 3.4}
