"""Paint pages into a PDF."""
