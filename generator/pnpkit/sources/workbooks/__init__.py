"""Excel and OpenDocument workbooks, with each cell as its program shows it."""
