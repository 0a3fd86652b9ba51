"""Tableaux, scoring, settlement and legality as pure functions; one subpackage for each game."""
