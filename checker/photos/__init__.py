"""From photographs to cards, and from cards to holds. Only `vision` needs the `photo` extra."""
