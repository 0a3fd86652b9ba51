"""A game's numbered drafts: keeping them, opening them, and following a card through them."""
