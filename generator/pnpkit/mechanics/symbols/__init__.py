"""A designer's own notation for icons."""
