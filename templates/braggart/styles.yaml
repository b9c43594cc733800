# The styles that Braggart!'s templates share.
styles:
  label: {size: 7, min_size: 5, weight: 700, case: upper, spacing: 0.1, lines: 1}
  foot: {size: 5, min_size: 4, align: center, lines: 1, colour: "#6b5238"}
  title: {weight: 800, leading: 1.05, colour: wine}
