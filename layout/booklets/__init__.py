"""Lay out the PDFs that go with a game's cards: the rules, the aids and the score pad."""
