"""Work out from a deck's parts what its cards say, as the slots that any template can print."""
