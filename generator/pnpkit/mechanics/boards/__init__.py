"""Any number of boards: drawn ones, maps of hexes or squares, and maps of places and links."""
