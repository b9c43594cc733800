"""Bots play Bluff from the game's own data.

The game is `rules`, `table`, `moves` and `go`. The players are `outlook` and `bots`. `match` and `run` play many
games, `results` and `comparison` measure them, and `summary`, `plots` and `page` present them.
"""
