"""Print-and-play game kits from YAML or a spreadsheet."""
