"""Turn templates and data into drawings."""
