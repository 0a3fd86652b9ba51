"""The turn-by-turn rules, bots and tap form of Sotsugyo Method 2."""
