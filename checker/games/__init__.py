"""The referee of each bundled game."""
