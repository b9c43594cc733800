"""Rows and columns, from delimited text or from a workbook's sheet."""
