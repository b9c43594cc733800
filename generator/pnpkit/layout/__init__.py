"""Turn elements and data into drawings."""
