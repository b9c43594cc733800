# The tile card: what each symbol does.
extends: bluff/reference

elements:
  - {inset: [14, 3.5, 3.3], use: bluff/symbols, let: {small: true}}
