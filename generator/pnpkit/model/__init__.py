"""Turn values into a frozen, typed game."""
