"""Create and update translations."""
