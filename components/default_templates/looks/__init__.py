"""The three looks of a card that has no template: art, text and number."""
