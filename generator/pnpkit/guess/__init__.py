"""Guess how a lone file or folder should print. Each guess is a deck's key, such as game.yaml could hold."""
