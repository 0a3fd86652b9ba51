"""Load a game from its id, its folder or a single table."""
