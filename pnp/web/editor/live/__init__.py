"""Follow a game as it is edited: read it at once, draw a face when asked, check the rest later."""
