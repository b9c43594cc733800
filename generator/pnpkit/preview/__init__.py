"""The live preview: a small local server, and the page that it serves."""
