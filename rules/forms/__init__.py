"""What the editor needs to build a scoring: its menu, its words, and safe changes to it."""
