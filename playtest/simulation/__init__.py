"""Have bots play many games, on several cores, and report the results."""
