"""Work out what a stranger's table means: which sheets are decks, and each column's part."""
