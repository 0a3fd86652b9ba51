"""The picture of a card that has no art: an icon chosen from its words, on a generated pattern."""
