"""Put a game into another language."""
