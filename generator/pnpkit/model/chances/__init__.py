"""Exact chances of hands and rolls, for `odds`, a game's own rules and its rulebook."""
