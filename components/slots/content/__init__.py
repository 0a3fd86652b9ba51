"""What a side of a card says, whichever look draws it. Nothing here knows a size or a place."""
