"""The rules of glue. Each is the `check` of one module here."""
