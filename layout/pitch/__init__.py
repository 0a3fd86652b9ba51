"""A picture of a game for a pitch: a fanned hand, or a spread on a table."""
