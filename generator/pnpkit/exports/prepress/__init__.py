"""From drawings to what a press takes: no transparency, four inks, and PDF/X."""
