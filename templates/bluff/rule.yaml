# The rule card: both outcomes of a call.
extends: bluff/reference

styles:
  default: {size: 9.3, min_size: 5.5}
  outcome: {radius: 2.5, stroke_width: 0.5, padding: [1.6, 2.2], gap: 0.8}
  case: {font: heading, size: 13, min_size: 8, leading: 1.05}

elements:
  - inset: [14.5, 3.3, 3.5]
    gap: 1.8
    justify: between
    stack:
      - style: outcome
        stroke: bad
        stack:
          - {text: It was a lie, style: case, colour: bad}
          - "**Liar** :bad: Go back {{ values.lie_penalty }} from where you began, or to the bad tile you were about to land on, if the accuser prefers."
          - "**Accuser** :good: Move to your next tile of the colour named. Return your Yellow Cards."
      - style: outcome
        stroke: good
        stack:
          - {text: It was the truth, style: case, colour: good}
          - "**Mover** :good: Move {{ values.honest_moves | plural('once', '# times', two='twice') }} by that colour."
          - "**Accuser** :bad: Take a Yellow Card, and go back."
          - {use: bluff/penalties, padding: [0.4, 5, 0]}
      - padding: [0, 2.2]
        gap: 0.8
        size: 8
        stack:
          - ":good: **Reward:** use good tiles, ignore bad ones."
          - ":bad: **Punishment:** bad tiles act, good ones don’t."
          - ":nothing: **Nothing card:** lie, or show it and go back {{ values.nothing_penalty }}."
