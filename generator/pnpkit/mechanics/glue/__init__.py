"""Word cards, and the small words that join them: `glue` in game.yaml."""
