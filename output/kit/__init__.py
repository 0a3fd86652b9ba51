"""Build a game's kit: the PDFs of its cards, its rules and its score pad."""
