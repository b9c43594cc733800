"""The only code that knows a shipped game: Bluff's simulator and board designer."""
