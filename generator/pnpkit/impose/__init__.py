"""Place drawings on sheets of paper. Pure geometry."""
