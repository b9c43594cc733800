"""Markdown that flows over pages."""
