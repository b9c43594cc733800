"""Write drawings as PDF, SVG, PNG and tabletop files."""
