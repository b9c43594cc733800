"""Read files into plain values that remember their file, line and column."""
