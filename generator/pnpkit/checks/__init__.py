"""Rules about a game's data."""
