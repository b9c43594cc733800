"""Shape, wrap and fit text in any script."""
