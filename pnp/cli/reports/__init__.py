"""Print results for people to read."""
