"""Score a game by the scoring that its own folder declares."""
