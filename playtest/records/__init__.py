"""Keep finished playtests in a database."""
