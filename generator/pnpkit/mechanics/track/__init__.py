"""A race track of coloured tiles: `board` in game.yaml."""
