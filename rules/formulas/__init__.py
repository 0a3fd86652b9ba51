"""Parse formulas, check them against a game's cards, and compile them. Nothing here runs code."""
