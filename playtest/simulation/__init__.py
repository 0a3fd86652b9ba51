"""Many games played by bots: who plays, on how many cores, and what the results say."""
