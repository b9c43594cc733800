"""Jinja2 expressions, run in a sandbox and within a budget."""
