"""Download decks from shared sheets. No other part of pnpkit uses the network."""
