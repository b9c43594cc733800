"""Words that take a style wherever they occur, with their reminders and glossary."""
