"""Read the cards in a LaTeX file. None of it is run."""
