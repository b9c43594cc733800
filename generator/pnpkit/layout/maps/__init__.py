"""Draw the maps of `boards`."""
