# The foot of a tuck box's sheet.
safe: 0

elements:
  - text: Cut along the solid line. Score and fold the dashed lines. Glue the narrow strip inside the opposite side.
    size: 8
    align: center
