"""What the editor needs to change a design: where each element lies on a card, and the keys to write."""
