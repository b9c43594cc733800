# The foot of a box's sheet. `part` is tuck, lid or base. `sheet` is its name, such as A1, if it is one of several to join.
safe: 0

styles:
  default: {size: 8, align: center}

elements:
  - if: part == "tuck"
    text: Cut along the solid line. Score and fold the dashed lines. Glue the narrow strip inside the opposite side.
  - if: part != "tuck"
    min_size: 5
    stack:
      - {if: part == "lid", text: "**The lid** {{ sheet }}"}
      - {if: part == "base", text: "**The base** {{ sheet }}"}
      - if: sheet and sheet != "A1"
        text: Cut this sheet along its top and left marks, and glue it onto the sheets above it and to its left.
      - text: Cut along the solid line. Score and fold the dashed lines. Glue the grey tabs inside the walls.
