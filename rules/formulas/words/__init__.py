"""The words that rules and reasons share: names for cards, conditions, and a little grammar."""
