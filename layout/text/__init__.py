"""Parse, break and fit text."""
