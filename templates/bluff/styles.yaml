# The styles that Bluff's templates share.
styles:
  display: {font: heading, leading: 1.05}
  outlined: {stroke: ink, stroke_width: 0.6}
  foot: {size: 5.5, min_size: 4.5, align: center, lines: 1, colour: "#55557a"}
