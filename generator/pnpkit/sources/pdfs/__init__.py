"""Cut the cards out of a PDF."""
