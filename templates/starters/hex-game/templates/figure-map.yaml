# The real map, as a figure in the rules.
elements:
  - {map: sea, height: 62}
