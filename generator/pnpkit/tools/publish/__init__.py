"""Write what goes on a download page."""
