"""What the ready-made layouts know of a card: its fields by their roles, and their sizes and colours."""
