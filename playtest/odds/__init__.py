"""How often a random hand has what a formula asks for."""
