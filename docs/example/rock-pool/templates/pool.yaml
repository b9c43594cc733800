- height: 36
  gap: 2
  justify: center
  row:
    - {for: "c in ['crab', 'starfish', 'crab']", card: "cards/{{ c }}"}
