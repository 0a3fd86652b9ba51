"""Turn-by-turn rules, bots, statistics and the playtest database."""
