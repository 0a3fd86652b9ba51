"""Where cards lie: the lattices, and neighbours, lines, regions and paths on them."""
