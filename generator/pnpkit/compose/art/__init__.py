"""Icons, images and patterns."""
