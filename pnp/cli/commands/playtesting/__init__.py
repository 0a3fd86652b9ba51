"""The commands that report on a game's balance."""
