"""Cards in a Markdown file: its tables, its headings or the items of its lists."""
