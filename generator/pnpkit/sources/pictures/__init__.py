"""Image files as a source: folders and zips of finished cards, and art that a table names."""
