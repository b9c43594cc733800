"""What lands on paper: colours, outlines, glyphs and pictures, in mm."""
