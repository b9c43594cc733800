"""Send a translation out as an Excel workbook, and take it back."""
