"""Say why a formula gives what it does for one player: the facts that decided it, by name."""
