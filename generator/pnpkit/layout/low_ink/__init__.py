"""Redraw for less ink, and keep the meaning."""
