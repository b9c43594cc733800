"""Expressions, and templates compiled to typed elements."""
