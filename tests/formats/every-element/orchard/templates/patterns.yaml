- inset: 4
  columns: 4
  gap: 1
  grid:
    - for: motif in 'none stripes lines bars grid lattice zigzag waves rings crosses dots triangles diamonds stars' | split(' ')
      shape: rect
      height: 12
      fill: gold
      pattern: "{{ motif }}"
    - {shape: circle, height: 12, fill: plum, pattern: checks, pattern_colour: white, pattern_size: 3}
