"""The track's rules. Each is the `check` of one module here."""
