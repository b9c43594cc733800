"""A picture of a deck's numbers. `gather.game_stats` measures a game, and `page.stats_page` plots the result."""
