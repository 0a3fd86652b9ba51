"""The commands that score games."""
