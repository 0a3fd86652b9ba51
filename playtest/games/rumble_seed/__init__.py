"""The turn-by-turn rules, bots and tap form of Rumble Seed and its variants."""
