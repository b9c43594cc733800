"""The fields and counts that a deck's `computed` formulas give."""
