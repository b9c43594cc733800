"""Start new games."""
