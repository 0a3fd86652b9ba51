"""A game's website. It is made from what is printed, and never from the game's own files."""
