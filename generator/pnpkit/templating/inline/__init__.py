"""Inline markup: stars, tags, icons, and a game's own symbols and keywords."""
