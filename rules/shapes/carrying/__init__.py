"""A card's extras: the counters and cards that it carries, and whether it is turned or face down."""
