"""The turn-by-turn rules, the bots and the tap form of each bundled game."""
