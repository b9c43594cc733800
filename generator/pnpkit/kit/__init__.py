"""A game's artwork, and the kits, manifests and patches that are made of it."""
