"""The look that a `book.yaml` gives a rulebook and a score pad, and its ornaments."""
