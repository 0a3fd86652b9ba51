"""Maps of squares or hexes: their places and tiles, and how one is typed, checked and drawn."""
