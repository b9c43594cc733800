"""Medals and their points: `scoring` in game.yaml."""
