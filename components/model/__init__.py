"""The models of a game and of the files that describe it."""
