"""Work out balance statistics from saved playtests."""
