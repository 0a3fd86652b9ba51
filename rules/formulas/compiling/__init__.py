"""From a parsed formula to closures, checked against the game."""
