"""The scorer for phones."""
