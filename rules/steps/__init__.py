"""What every step of a scoring has in common. Each rule's own part is in `rules.named`."""
